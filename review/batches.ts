import type { Decision } from "#grader/model/decision";
import type { Grade } from "#grader/model/grade";
import { isReplaced } from "#grader/workflows/decide";

/** The standing decisions that one action of a TA made, for one student or for a group. */
export interface Batch {
  decisions: [Decision, ...Decision[]];
  grades: Grade[];
  stale: boolean;
  /** Later decisions have taken the place of all of these. */
  replaced: boolean;
}

/** Newest first. */
export function batchesOf(grades: Grade[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const grade of grades) {
    for (const { decision, stale } of grade.decisions) {
      const key = decision.id.replace(/\.\d+$/, "");
      const batch = batches.get(key) ?? { decisions: [decision], grades: [], stale: false, replaced: true };
      if (!batch.decisions.some(({ id }) => id === decision.id)) batch.decisions.push(decision);
      if (batch.grades.at(-1) !== grade) batch.grades.push(grade);
      batch.stale ||= stale;
      batch.replaced &&= isReplaced(decision, grade);
      batches.set(key, batch);
    }
  }
  return [...batches.values()].sort((a, b) => Date.parse(b.decisions[0].at) - Date.parse(a.decisions[0].at));
}
