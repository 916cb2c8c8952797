import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseDocument } from "yaml";
import { COURSE } from "#grader/course/layout";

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
  return {
    typed: [...inputs, ...of("dir", "out"), ...files],
    read: [...inputs, ...implied, ...headerOf(of("rubric")[0] ?? implied[0])]
      .filter(existsSync)
      .map((path) => resolve(path)),
    written: [...of("out"), ...files.map(dirname)].map((path) => resolve(path)),
  };
}

/** The one other file that a rubric can name. */
function headerOf(rubric: string | undefined): string[] {
  if (!rubric || !existsSync(rubric)) return [];
  const header = parseDocument(readFileSync(rubric, "utf8")).getIn(["settings", "header"]);
  return typeof header === "string" ? [resolve(dirname(rubric), header.replaceAll("\\", "/"))] : [];
}
