import { closeSync, existsSync, fsyncSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.ts";
import { Results } from "../model/results.ts";
import { withCopyKey } from "../scoring/upgrade.ts";

export const RESULTS_FILE = "results.json";
/** The results before any decision. Only a grading run writes it, so TAs can share it through git. */
export const FINDINGS_FILE = "findings.json";

/** The file that scores are worked out from. A folder from an earlier release has only results. */
export function findingsPath(outDir: string): string {
  return join(outDir, existsSync(join(outDir, FINDINGS_FILE)) ? FINDINGS_FILE : RESULTS_FILE);
}

export function readFindings(outDir: string): Results {
  const results = readResults(findingsPath(outDir));
  if (results === "missing") {
    throw new InputError(
      existsSync(join(outDir, "decisions"))
        ? `${outDir} holds decisions but no results. Grade the class, or have whoever did commit ${join(outDir, FINDINGS_FILE)}.`
        : `${outDir} holds no results. Grade a class first, or give the folder that --out named.`,
    );
  }
  if (results === "damaged") {
    throw new InputError(
      `${findingsPath(outDir)} is damaged. Restore it from git, or grade the class again; decisions are kept.`,
    );
  }
  return results;
}

/** A results or findings file, as it was written. */
export function readResults(path: string): Results | "missing" | "damaged" {
  if (!existsSync(path)) return "missing";
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return "damaged";
  }
  if (Number(json?.version) > 1)
    throw new InputError(`${path} was written by a newer maze-grader. Upgrade this one.`);
  const results = Results.safeParse(json).data;
  return results ? { ...results, students: results.students.map(withCopyKey) } : "damaged";
}

/** One student at a time, so that a large class never becomes one string. */
export function writeResults(path: string, { students, ...course }: Results): void {
  const fd = openSync(path, "w");
  try {
    writeFileSync(fd, `${JSON.stringify(course, null, 2).slice(0, -2)},\n  "students": [`);
    for (const [index, grade] of students.entries())
      writeFileSync(fd, `${index > 0 ? "," : ""}\n    ${JSON.stringify(grade)}`);
    writeFileSync(fd, "\n  ]\n}\n");
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
