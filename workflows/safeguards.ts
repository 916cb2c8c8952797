import { join } from "node:path";
import { InputError } from "#grader/model/errors";
import { isGraded, type Result, type Results } from "#grader/model/results";
import { hashOf, settingsOf } from "#grader/store/cache";
import { readAllDecisions } from "#grader/store/decisions";
import { FINDINGS_FILE, RESULTS_FILE, readResults } from "#grader/store/results";
import { assumedAssignment } from "./class-folder.ts";

/** Decisions on one assignment must never reach another, whose students have the same ids. */
export function refuseOtherAssignment(out: string, assignment: string, earlier: Results | undefined): void {
  const decisions = [...readAllDecisions(out).values()].flat();
  const assumed = assumedAssignment(decisions) ?? earlier?.assignment ?? assignment;
  const decided = decisions.map((decision) => decision.assignment ?? assumed);
  if (decided.length === 0 || decided.includes(assignment) || earlier?.assignment === assignment) return;
  throw new InputError(
    `${out} holds TAs' decisions on ${decided[0]}. Grade ${assignment} into another --out.`,
  );
}

/** `--only` keeps the others' results, so those must be whole, and made with the same mazes and limits. */
export function refuseMixing(out: string, earlier: Results | undefined, only: string, now: Results): void {
  for (const path of [FINDINGS_FILE, RESULTS_FILE].map((name) => join(out, name))) {
    if (readResults(path) !== "damaged") continue;
    throw new InputError(
      `${path} is damaged, so --only would lose the other students. Grade the whole class.`,
    );
  }
  if (!earlier?.students.some(({ id }) => id !== only)) return;
  if (hashOf(settingsOf(earlier)) === hashOf(settingsOf(now))) return;
  throw new InputError(
    "The rest of the class was graded with other settings or tools. Leave out --only, or use another --out.",
  );
}

/** What a run would do that is likelier a slip than meant, worded to follow "This run". */
export function upheaval(earlier: Results, assignment: string, ids: Set<string>): string | undefined {
  const all = earlier.students.length;
  if (earlier.assignment !== assignment)
    return `replaces the ${earlier.assignment} results with ${assignment}`;
  const dropped = earlier.students.filter(({ id }) => !ids.has(id)).length;
  return 2 * dropped > all ? `drops ${dropped} of the ${all} students that were graded before` : undefined;
}

/** True if anyone is gone, or had work that is now missing or unreadable. */
export function losesWork(before: Result[], after: Result[]): boolean {
  const now = new Map(after.map((grade) => [grade.id, grade]));
  return before.some((old) => {
    const grade = now.get(old.id);
    return !grade || (isGraded(old) && !isGraded(grade));
  });
}
