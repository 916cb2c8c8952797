import { compareText, isCpp, isHeader, isMakefile, stemOf } from "../model/file-names.ts";
import {
  type Problem,
  type SourceFile,
  type Student,
  type Submission,
  sourceFile,
} from "../model/submission.ts";
import { Refusal } from "./limits.ts";
import { otherWork } from "./other-work.ts";
import { Contents } from "./select/contents.ts";
import { contentOf, newest } from "./select/prefer.ts";
import { MAX_CANDIDATES, selections } from "./select/selections.ts";
import type { WantedFiles } from "./select/steps.ts";
import { byName } from "./unpack/tree.ts";
import type { Unread, Upload, UploadFile } from "./upload.ts";

export type { WantedFiles } from "./select/steps.ts";

const MAX_LISTED = 200;

/** Sorts an upload into the files to grade and the rest. */
export async function selectFiles(
  student: Student,
  upload: Upload,
  wanted: WantedFiles,
): Promise<Submission> {
  const contents = new Contents();
  const isGiven = (file: UploadFile): boolean =>
    wanted.given?.some((name) => name.toLowerCase() === file.name.toLowerCase()) ?? false;
  const submission = (chosen: UploadFile[], problem?: Problem): Submission => {
    const left = upload.files
      .filter((file) => !chosen.some(({ bytes }) => bytes === file.bytes))
      .map((file) => ({
        name: file.name,
        path: file.path,
        reason: problem
          ? "Waits for a TA to choose the files."
          : isGiven(file)
            ? "The course's own copy is used."
            : reasonFor(file, chosen, contents),
      }));
    const ignored = shortened([...left, ...upload.ignored]).sort((a, b) => compareText(a.path, b.path));
    return { student, sources: sourcesOf(chosen), ignored, ...(problem && { problem }) };
  };
  if (upload.problem) return submission([], upload.problem);
  const inOtherForm = upload.files.length === 0 && otherWork({ sources: [], ignored: upload.ignored });
  if (inOtherForm) return submission([], inOtherForm);
  try {
    const candidates = await selections(
      newestCopies(upload.files.filter((file) => !isGiven(file))),
      wanted,
      contents,
    );
    if (candidates.length > 1) return submission([], ambiguity(candidates));
    const [chosen = []] = candidates;
    const needed = upload.unread?.find((unread) => mayBeNeeded(unread, chosen, wanted, contents));
    return needed ? submission([], needed.problem) : submission(chosen);
  } catch (error) {
    if (error instanceof Refusal) return submission([], error.problem);
    throw error;
  }
}

function newestCopies(files: UploadFile[]): UploadFile[] {
  const ages = new Map<string, number>();
  for (const file of files.toSorted((a, b) => newest(b) - newest(a)))
    ages.set(file.name.toLowerCase(), newest(file));
  return files.filter((file) => newest(file) === ages.get(file.name.toLowerCase()));
}

/** A huge library header or a damaged spare zip does no harm beside a whole program. */
function mayBeNeeded(
  { name, age }: Unread,
  chosen: UploadFile[],
  wanted: WantedFiles,
  contents: Contents,
): boolean {
  const isWhole = wanted.files?.filter(isCpp).every((each) => chosen.some((file) => file.name === each));
  if (isWhole && chosen.every((file) => newest(file) <= age))
    return chosen.some((file) => contents.mentions(file, `${name}"`));
  const hasDriver = chosen.some((file) => contents.mayDefineMain(file));
  if (!isCpp(name)) {
    const hasBoth = (stem: string): boolean =>
      chosen.filter((file) => stemOf(file.name) === stem).length >= 2;
    return !hasDriver || !wanted.classes.every(hasBoth) || chosen.some((file) => newest(file) > age);
  }
  const stem = stemOf(name);
  const twin = chosen.find((file) => stemOf(file.name) === stem && isHeader(file.name) === isHeader(name));
  if (twin) return newest(twin) >= age;
  const isWanted = [
    ...wanted.classes,
    ...wanted.drivers.slice(0, 1),
    ...chosen.map((file) => stemOf(file.name)),
  ].includes(stem);
  return isWanted || !hasDriver || chosen.some((file) => contents.mentions(file, `${name}"`));
}

function ambiguity(candidates: UploadFile[][]): Problem {
  const labelled = candidates.map((files) => {
    const isEverywhere = (file: UploadFile): boolean =>
      candidates.every((others) => others.some((other) => contentOf(other) === contentOf(file)));
    const own = files.filter((file) => !isEverywhere(file));
    return {
      label: (own.length > 0 ? own : files)
        .map((file) => file.path)
        .sort()
        .join(", "),
      sources: sourcesOf(files),
    };
  });
  labelled.sort((a, b) => compareText(a.label, b.label));
  const count = `${candidates.length === MAX_CANDIDATES ? "at least " : ""}${candidates.length}`;
  const labels = labelled.map(({ label }) => label).join("; or ");
  return {
    kind: "ambiguous",
    message: `There are ${count} versions, and nothing says which to grade: ${labels}.`,
    candidates: labelled,
  };
}

function reasonFor(file: UploadFile, chosen: UploadFile[], contents: Contents): string {
  const twin = chosen.find(
    (other) => stemOf(other.name) === stemOf(file.name) && isHeader(other.name) === isHeader(file.name),
  );
  if (twin && contentOf(twin) === contentOf(file)) return `The same as ${twin.path}.`;
  if (twin && newest(twin) < newest(file)) return `An older upload of ${twin.name}.`;
  if (twin) return `A second copy; ${twin.path} was graded.`;
  if (isHeader(file.name)) return "No graded file includes it.";
  const driver = chosen.findLast((other) => contents.mayDefineMain(other));
  return driver && contents.mayDefineMain(file)
    ? `A second main; the one in ${driver.path} was graded.`
    : "The program does not need it.";
}

/** Keeps a report readable when thousands of files were handed in. */
function shortened(ignored: Submission["ignored"]): Submission["ignored"] {
  const kept = ignored.filter(({ name }, index) => index < MAX_LISTED || isMakefile(name));
  const more = `${ignored.length - kept.length} more files`;
  return kept.length === ignored.length
    ? kept
    : [...kept, { name: more, path: `… ${more}`, reason: "Too many to list." }];
}

function sourcesOf(files: UploadFile[]): SourceFile[] {
  return files.map(({ name, path, bytes }) => sourceFile(name, path, bytes)).sort(byName);
}
