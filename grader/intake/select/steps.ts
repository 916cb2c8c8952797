import { baseName, isCpp, isHeader, originalName, safeName, stemOf } from "#grader/model/file-names";
import type { CppFunction } from "../../source/source.ts";
import type { UploadFile } from "../upload.ts";
import type { Contents } from "./contents.ts";
import { near, newest, notEmpty, notPacked, notSpare, prefer, type Rank } from "./prefer.ts";

/** Lower-case stems of the files that an assignment asks for. */
export interface WantedFiles {
  classes: string[];
  /** The likeliest first. */
  drivers: string[];
  /** The very names, where the rubric gives them. With no `drivers`, a file is then never taken for its `main` alone. */
  files?: string[];
  /** The names of the course's files, which replace the student's copies. */
  given?: string[];
}

/** A selection under way. */
export interface Choice {
  chosen: UploadFile[];
  /** The files whose names are still free. */
  rest: UploadFile[];
  wanted: WantedFiles;
  contents: Contents;
}

/** Gives the files that could fill one place in the selection: none, one, or several that tie. */
export type Step = (choice: Choice) => Promise<UploadFile[]>;

/** Steps that fill one place each. */
export function namedSteps({ classes, drivers, files }: WantedFiles): Step[] {
  if (!files) return [...classes.map(classSource), ...classes.map(classHeader), driver];
  const names = files.filter(isCpp);
  return [...names.map(namedFile), ...(drivers.length > 0 ? [driver] : []), anyFile(names)];
}

/** Steps that are repeated until they find nothing more. */
export const FOLLOWING_STEPS: Step[] = [included, missingDefinitions, companion];

function best(files: UploadFile[], { chosen }: Choice, ...first: Rank[]): UploadFile[] {
  return prefer(files, [...first, newest, notSpare, notEmpty, near(chosen), notPacked]);
}

function namedFile(name: string): Step {
  return async (choice) => {
    // `part-2.cpp` is here no renaming of `part.cpp`.
    const isMarked = originalName(name) !== name;
    const alike = choice.rest.filter(
      (file) => isHeader(file.name) === isHeader(name) && stemOf(file.name) === stemOf(originalName(name)),
    );
    if (!isMarked) return best(alike, choice);
    const marked = alike.filter((file) =>
      RegExp(`^${stemOf(name).replace(/\W/g, "\\$&")}\\W`, "i").test(baseName(file.path)),
    );
    return best(marked, choice).map((file) => ({ ...file, name }));
  };
}

/** Where no file has a wanted name, the work is under another. */
function anyFile(names: string[]): Step {
  return async (choice) => {
    if (choice.chosen.length > 0) return [];
    const wantsUnit = names.some((name) => !isHeader(name));
    return best(
      choice.rest,
      choice,
      (file) => Number(isHeader(file.name) === wantsUnit),
      (file) => Number(choice.contents.mayDefineMain(file)),
    );
  };
}

function classSource(name: string): Step {
  return async (choice) => {
    const named = best(unitsOf(choice.rest).filter(hasStem(name)), choice);
    return unlessReplaced(named, choice, (file) => choice.contents.definesMembers(file, name));
  };
}

/** The right name in a backup folder counts for less than the right content outside it. */
async function unlessReplaced(
  named: UploadFile[],
  { rest }: Choice,
  doesItsJob: (file: UploadFile) => Promise<boolean>,
): Promise<UploadFile[]> {
  const [first] = named;
  const lessSpare = first ? rest.filter((file) => notSpare(file) < notSpare(first)) : [];
  return (await keep(lessSpare, doesItsJob)).length > 0 ? [] : named;
}

function classHeader(name: string): Step {
  return async (choice) => {
    const { chosen, rest, contents } = choice;
    const headers = rest.filter((file) => isHeader(file.name));
    const named = headers.filter(hasStem(name));
    const isIncluded: Rank = (header) =>
      -Number(chosen.some((file) => contents.mentions(file, `${header.name}"`)));
    const definesClass = (file: UploadFile): Promise<boolean> => contents.definesClass(file, name);
    if (named.length > 0) return unlessReplaced(best(named, choice, isIncluded), choice, definesClass);
    if (headers.length === 0) return [];
    if ((await keep(chosen, definesClass)).length > 0) return [];
    return best(await keep(headers, definesClass), choice, isIncluded);
  };
}

async function driver({ chosen, rest, wanted, contents }: Choice): Promise<UploadFile[]> {
  const placeOf = (file: UploadFile): number => wanted.drivers.indexOf(stemOf(file.name));
  const isNamed = (file: UploadFile): boolean => placeOf(file) >= 0;
  const units = unitsOf(rest);
  const possible = units.filter((file) => contents.mayDefineMain(file));
  const isSettled = new Set(possible.map((file) => file.name)).size === 1 && possible.every(isNamed);
  const mains = isSettled ? possible : await keep(possible, (file) => contents.definesMain(file));
  if (!mains.some(isNamed) && (await keep(chosen, (file) => contents.definesMain(file))).length > 0)
    return [];
  // A driver that is empty, or too broken to parse, is still the one to grade.
  const candidates = [mains, units.filter(isNamed), possible].find((files) => files.length > 0) ?? [];
  return prefer(candidates, [
    (file) => -Number(wanted.classes.some((name) => contents.mentions(file, name))),
    notSpare,
    (file) => -Number(isNamed(file)),
    newest,
    near(chosen),
    placeOf,
    notPacked,
  ]);
}

async function included(choice: Choice): Promise<UploadFile[]> {
  const { chosen, rest, contents } = choice;
  // `part-2.h` may be the student's own name for the file, and not a site's renaming.
  const asHandedIn = rest.map((file) => ({ ...file, name: safeName(baseName(file.path)) }));
  const files = [...rest, ...asHandedIn.filter((file, index) => file.name !== rest[index]?.name)];
  for (const name of new Set(files.map((file) => file.name.toLowerCase()))) {
    if (chosen.some((file) => file.name.toLowerCase() === name)) continue;
    if ((await keep(chosen, (file) => contents.includes(file, name))).length === 0) continue;
    return best(
      files.filter((file) => file.name.toLowerCase() === name),
      choice,
    );
  }
  return [];
}

/** The source that goes by name with one of the student's own headers. */
async function companion(choice: Choice): Promise<UploadFile[]> {
  const { chosen, rest, wanted, contents } = choice;
  for (const header of chosen.filter((file) => isHeader(file.name))) {
    const matches = hasStem(stemOf(header.name));
    if (unitsOf(chosen).some(matches) || wanted.classes.includes(stemOf(header.name))) continue;
    const sources = await keep(
      unitsOf(rest).filter(matches),
      async (file) => !(await contents.definesMain(file)),
    );
    if (sources.length > 0) return best(sources, choice);
  }
  return [];
}

/** A source of any name with definitions that the graded files lack, unless it also repeats some of theirs. */
async function missingDefinitions(choice: Choice): Promise<UploadFile[]> {
  const { chosen, rest, wanted, contents } = choice;
  const units = await keep(unitsOf(rest), async (file) => !(await contents.definesMain(file)));
  if (units.length === 0) return [];
  const known: CppFunction[] = [];
  for (const file of chosen) known.push(...(await contents.functionsOf(file)));
  const declared = new Set(known.map(keyOf));
  const defined = new Set(known.filter(isLinked).map(keyOf));
  const isNeeded = (each: CppFunction): boolean =>
    declared.has(keyOf(each)) || wanted.classes.includes(each.owner?.toLowerCase() ?? "");

  const useful: { file: UploadFile; keys: Set<string> }[] = [];
  for (const file of units) {
    const definitions = (await contents.functionsOf(file)).filter(isLinked);
    const keys = definitions.map(keyOf);
    if (definitions.some(isNeeded) && !keys.some((key) => defined.has(key)))
      useful.push({ file, keys: new Set(keys) });
  }
  const firstKeys = [...(useful[0]?.keys ?? [])];
  const rivals = useful.filter(({ keys }) => firstKeys.some((key) => keys.has(key)));
  return best(
    rivals.map(({ file }) => file),
    choice,
  );
}

/** True for a definition that may stand only once in a program. */
function isLinked({ body, node }: CppFunction): boolean {
  return !!body && !node.children.some((child) => child.text === "static");
}

function keyOf({ owner, name, parameters }: CppFunction): string {
  return `${owner ?? ""}::${name}/${parameters.length}`;
}

function hasStem(stem: string): (file: UploadFile) => boolean {
  return (file) => stemOf(file.name) === stem;
}

function unitsOf(files: UploadFile[]): UploadFile[] {
  return files.filter((file) => !isHeader(file.name));
}

async function keep(
  files: UploadFile[],
  test: (file: UploadFile) => Promise<boolean>,
): Promise<UploadFile[]> {
  const kept = [];
  for (const file of files) if (await test(file)) kept.push(file);
  return kept;
}
