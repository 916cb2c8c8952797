import { actionIdOf, type Held, type Shown } from "#grader/model/decision";
import type { Result } from "#grader/model/results";

/** The standing decisions that one action of a TA made, for one student or for a group. */
export interface Batch {
  decisions: [Shown, ...Shown[]];
  grades: Result[];
  stale: boolean;
  /** Why none of them counts, if none does. */
  aside: Held["aside"];
}

/** Newest first. */
export function batchesOf(grades: Result[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const grade of grades) {
    for (const { decision, stale, aside } of grade.decisions) {
      const key = actionIdOf(decision);
      const batch = batches.get(key) ?? { decisions: [decision], grades: [], stale, aside };
      if (!batch.decisions.some(({ id }) => id === decision.id)) batch.decisions.push(decision);
      if (batch.grades.at(-1) !== grade) batch.grades.push(grade);
      batch.stale ||= stale;
      batch.aside &&= aside;
      batches.set(key, batch);
    }
  }
  return [...batches.values()].sort((a, b) => Date.parse(b.decisions[0].at) - Date.parse(a.decisions[0].at));
}
