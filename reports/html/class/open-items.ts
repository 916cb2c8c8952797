import { type Grade, isWaiting } from "#grader/model/grade";

export function hasStale(grade: Grade): boolean {
  return grade.decisions.some((each) => each.stale);
}

/** True when a line waits, or a decision was made about files that have since changed. */
export function needsTa(grade: Grade): boolean {
  return isWaiting(grade) || hasStale(grade);
}
