import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { editionFor } from "#grader/assignments/registry";
import type { Course } from "#grader/course/course";
import { InputError } from "#grader/model/errors";
import type { ClassRecord, Member } from "#grader/model/record";
import { isGraded, type Result } from "#grader/model/results";
import { fingerprintOf, NO_FILES } from "#grader/scoring/fingerprint";
import { readDecisions } from "#grader/store/decisions";
import { migrateDecisions } from "#grader/store/migrate-decisions";
import { storedPath, typedPath } from "./named.ts";

/** Decisions on one assignment must never reach another, whose students have the same ids. */
export function refuseOthersDecisions(
  out: string,
  assignment: string,
  record: ClassRecord | undefined,
): void {
  if (record?.assignment === assignment) return;
  const decisions = migrateDecisions(readDecisions(out).added, record ?? { assignment, students: [] });
  const decided = [...decisions.values()].flat().map((decision) => decision.assignment);
  if (decided.length === 0 || decided.includes(assignment)) return;
  throw new InputError(
    `${out} holds TAs' decisions on ${decided[0]}. Grade ${assignment} into another --out.`,
  );
}

/** The record holds only the files that were to be graded then, so others must come from the downloads. */
export async function refuseOldSelection(
  out: string,
  record: ClassRecord,
  course: Course,
  read: string[],
): Promise<void> {
  if (isDeepStrictEqual((await editionFor(record.rubric)).wanted, course.assignment.wanted)) return;
  const unread = [...new Set(record.students.map(({ from }) => from.path))]
    .filter((path) => !read.some((each) => storedPath(out, each) === path))
    .map((path) => typedPath(out, path))
    .filter((path) => existsSync(path));
  if (unread.length === 0) return;
  throw new InputError(
    `The rubric now asks for other files, so all of ${unread.join(" and ")} must be read again. Run this once with no download and no --only.`,
  );
}

/** A student whose very files are there under a new id has only been renamed. */
export function refuseDroppingMost(before: Member[], after: Member[]): void {
  const [had, has] = [before, after].map((members) => new Set(members.map(({ student }) => student.id)));
  const newcomers = after.filter(({ student }) => !had?.has(student.id));
  const moved = new Set(
    newcomers.map(({ upload }) => fingerprintOf(upload)).filter((each) => each !== NO_FILES),
  );
  const dropped = before.filter(
    ({ student, upload }) => !has?.has(student.id) && !moved.has(fingerprintOf(upload)),
  );
  if (2 * dropped.length <= before.length) return;
  throw new InputError(
    `This run would drop ${dropped.length} of the ${before.length} students, so nothing was changed. To add a section, give its download a name of its own. To make the class just what you name, add --replace.`,
  );
}

/** True if anyone is gone, or had work that is now missing or unreadable. */
export function losesWork(before: Result[], after: Result[]): boolean {
  const now = new Map(after.map((grade) => [grade.id, grade]));
  return before.some((old) => {
    const grade = now.get(old.id);
    return !grade || (isGraded(old) && !isGraded(grade));
  });
}
