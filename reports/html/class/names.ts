import { compareNames } from "#grader/model/names";
import type { Result } from "#grader/model/results";
import { nameOf } from "../words.ts";

/** What to call a student among their classmates. */
export type Namer = (grade: Result) => string;

export function byName(grades: Result[]): Result[] {
  return grades.toSorted((a, b) => compareNames(nameOf(a), nameOf(b)));
}

/** Adds the id to a name that two students share. */
export function namerFor(grades: Result[]): Namer {
  const sorted = byName(grades);
  const isAlike = (grade: Result, other?: Result): boolean =>
    !!other && compareNames(nameOf(grade), nameOf(other)) === 0;
  const shared = new Set(
    sorted.filter((grade, at) => isAlike(grade, sorted[at - 1]) || isAlike(grade, sorted[at + 1])),
  );
  return (grade) => (grade.name && shared.has(grade) ? `${grade.name} (${grade.id})` : nameOf(grade));
}
