import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseDocument } from "yaml";
import { COURSE } from "#grader/model/course-layout";
import type { RubricLine } from "#grader/model/rubric";
import { recordAt, recordPath } from "#grader/store/record";

/** A command's arguments, as yargs gives them. */
export type Given = { _: (string | number)[] } & Record<string, unknown>;

export interface NeededPaths {
  /** The arguments that are paths, as typed. */
  typed: string[];
  read: string[];
  /** Folders, which may not exist yet. */
  written: string[];
}

/** Undefined for a command that does more than grade, such as serving pages. */
export function neededPaths(given: Given): NeededPaths | undefined {
  const command = given.submissions === undefined ? String(given._[0] ?? "grade") : "grade";
  if (!["grade", "check", "selftest", "doctor"].includes(command)) return undefined;
  const of = (...names: string[]): string[] =>
    names.flatMap((name) => (typeof given[name] === "string" ? given[name] : []));
  const inputs = [
    ...of("submissions", "folder", "rubric", "mazes"),
    ...(command === "grade" ? given._.map(String) : []),
  ];
  const [repo = "."] = of("dir");
  const { rubric, mazes, starter, solution, faulty } = COURSE;
  const usesRepo = given.rubric === undefined && existsSync(resolve(repo, rubric));
  const inRepo = [rubric, mazes, ...(command === "selftest" ? [starter, solution, faulty] : [])];
  const implied = usesRepo ? inRepo.map((name) => resolve(repo, name)) : [];
  const files = of("junit", "gradescope");
  const known = remembered(of("out")[0]);
  const rubrics = [...of("rubric"), ...known.rubric, ...implied.slice(0, 1)];
  return {
    typed: [...inputs, ...of("dir", "out"), ...files],
    read: [...inputs, ...implied, ...known.rubric, ...known.others, ...rubrics.flatMap(besideRubric)]
      .filter(existsSync)
      .map((path) => resolve(path)),
    written: [...of("out"), ...files.map(dirname)].map((path) => resolve(path)),
  };
}

/** What earlier runs into the output folder named. */
function remembered(out: string | undefined): { rubric: string[]; others: string[] } {
  const record = out === undefined ? "missing" : recordAt(recordPath(out));
  const { rubric, mazes, downloads = [] } = (typeof record === "object" && record.named) || {};
  const at = (...paths: (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path === undefined ? [] : resolve(out ?? "", path)));
  return { rubric: at(rubric), others: at(mazes, ...downloads.map(({ path }) => path)) };
}

/** The files and folders that a rubric names, and those that its tests need. */
function besideRubric(rubric: string): string[] {
  if (!existsSync(rubric)) return [];
  const document = parseDocument(readFileSync(rubric, "utf8"));
  const { settings, files, lines } = (document.errors.length === 0 && document.toJS()) || {};
  const at = (...paths: unknown[]): string[] =>
    paths
      .flat()
      .flatMap((path) =>
        typeof path === "string" ? resolve(dirname(rubric), path.replaceAll("\\", "/")) : [],
      );
  // A test or a generator may include the files beside it.
  const tests = Object.values<Partial<RubricLine> | null>(lines ?? {}).flatMap((line) => [
    ...at(line?.cases),
    ...at(line?.generate, line?.test).map(dirname),
  ]);
  const { starter, provided, solution } = COURSE;
  const folders =
    files || tests.length > 0 ? at(solution, starter, provided, `.${starter}`, `.${provided}`) : [];
  return [...at(settings?.header), ...tests, ...folders];
}
