import { createHash } from "node:crypto";
import { fileStem } from "#grader/model/file-stem";
import type { Grade } from "#grader/model/grade";

const hashes = new WeakMap<Grade, string>();

/** Changes when anything that a TA decides from does: the files, the findings, the points or a decision. */
export function revisionOf(grades: Grade[]): string {
  return hash(grades.map(hashOf));
}

/** Whom a form is about, and what its page showed of them. */
export function addressOf(grades: Grade[]): { students: string[]; seen: string } {
  return { students: grades.map((grade) => fileStem(grade.id)), seen: revisionOf(grades) };
}

function hashOf(grade: Grade): string {
  const known = hashes.get(grade);
  if (known) return known;
  const lines = grade.lines.map((line) => [line.id, line.found, line.deducted, line.mistake]);
  const made = hash([grade.fingerprint, lines, grade.decisions.map(({ decision }) => decision.id)]);
  hashes.set(grade, made);
  return made;
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
