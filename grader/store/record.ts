import { closeSync, existsSync, fsyncSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.ts";
import { ClassRecord } from "../model/record.ts";
import { fromVersion1, Version1 } from "./migrate-findings.ts";

/** Only a grading run writes it, so TAs can share it through git. */
export const FINDINGS_FILE = "findings.json";
export const RESULTS_FILE = "results.json";

/** A folder of the first release has only results. */
export function recordPath(outDir: string): string {
  return join(outDir, existsSync(join(outDir, FINDINGS_FILE)) ? FINDINGS_FILE : RESULTS_FILE);
}

export function readRecord(outDir: string): ClassRecord {
  const record = recordAt(recordPath(outDir));
  if (record === "missing") {
    throw new InputError(
      existsSync(join(outDir, "decisions"))
        ? `${outDir} holds decisions but no results. Grade the class, or have whoever did commit ${join(outDir, FINDINGS_FILE)}.`
        : `${outDir} holds no results. Grade a class first, or give the folder that --out named.`,
    );
  }
  if (record === "damaged") {
    throw new InputError(
      `${recordPath(outDir)} is damaged. Restore it from git, or grade again with --replace and all of the class's downloads and options; decisions are kept.`,
    );
  }
  return record;
}

/** The record in a file of any release. */
export function recordAt(path: string): ClassRecord | "missing" | "damaged" {
  if (!existsSync(path)) return "missing";
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return "damaged";
  }
  if (Number(json?.version) > 2)
    throw new InputError(`${path} was written by a newer maze-grader. Upgrade this one.`);
  const schema = json?.version === 1 ? Version1.transform(fromVersion1) : ClassRecord;
  return schema.safeParse(json).data ?? "damaged";
}

/** Writes a record or results with a student on each line, so that a large class never becomes one string. */
export function writeClassFile(path: string, { students, ...course }: { students: object[] }): void {
  const fd = openSync(path, "w");
  try {
    writeFileSync(fd, `${JSON.stringify(course, null, 2).slice(0, -2)},\n  "students": [`);
    for (const [index, student] of students.entries())
      writeFileSync(fd, `${index > 0 ? "," : ""}\n    ${JSON.stringify(student)}`);
    writeFileSync(fd, "\n  ]\n}\n");
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
