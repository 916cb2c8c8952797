import { createHash } from "node:crypto";
import { fileStem } from "#grader/model/file-stem";
import type { Result } from "#grader/model/results";
import { otherFilesKey } from "#grader/scoring/fingerprint";
import type { Action } from "#workflows/action";
import type { Outlook } from "./outlook.ts";
import { Refusal } from "./refusal.ts";

const hashes = new WeakMap<Result, string>();

/**
 * Changes when anything that a TA decides from does: the files, the findings, the points or a decision. For one who
 * marks a `line`, that is the files and that line's mark, so that others can mark other lines meanwhile.
 */
export function revisionOf(grades: Result[], line?: string): string {
  const ofLine = (grade: Result): unknown => [
    grade.fingerprint,
    otherFilesKey(grade),
    grade.judged,
    grade.lines.find(({ id }) => id === line)?.decision,
  ];
  return hash(grades.map(line ? ofLine : hashOf));
}

/** Whom a form is about, and what its page showed of them. */
export function addressOf(grades: Result[]): { students: string[]; seen: string } {
  return { students: grades.map((grade) => fileStem(grade.id)), seen: revisionOf(grades) };
}

/** The real grades of an action's students, if they are still as the TA saw them. */
export function addressed({ students, seen }: Action, outlook: Outlook, line?: string): Result[] {
  const grades = [...new Set(students)].flatMap((stem) => outlook.gradeAt(stem) ?? []);
  if (grades.length === students.length && revisionOf(grades, line) === seen)
    return students.flatMap((stem) => outlook.realAt(stem) ?? []);
  if (line)
    throw new Refusal(
      409,
      "Not saved: another tab, another TA or a regrade changed this mark. Look at it again.",
    );
  throw new Refusal(
    409,
    "Not saved: another tab, another TA or a regrade changed this grade. Reload to see how; what you typed stays.",
  );
}

function hashOf(grade: Result): string {
  const known = hashes.get(grade);
  if (known) return known;
  const lines = grade.lines.map((line) => [line.id, line.found, line.deducted, line.mistake]);
  const made = hash([
    grade.fingerprint,
    lines,
    grade.decisions.map(({ decision, stale }) => [decision.id, stale]),
  ]);
  hashes.set(grade, made);
  return made;
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
