import type { Decision } from "#grader/model/decision";
import type { Grade } from "#grader/model/grade";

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

/** What a decision settles, where only one at a time can hold. Comments and deductions add up instead. */
export function subjectOf(decision: { kind: Decision["kind"]; line?: string }): string | undefined {
  if (decision.kind === "verdict") return `line ${decision.line}`;
  return decision.kind === "repair" ? "repair" : undefined;
}

export function isReplaced(decision: Decision, grade: Grade): boolean {
  const subject = subjectOf(decision);
  const latest = grade.decisions.findLast((each) => subjectOf(each.decision) === subject);
  return subject !== undefined && latest?.decision.id !== decision.id;
}
