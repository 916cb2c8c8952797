import { isGraded, type Result, type Results } from "#grader/model/results";

/** Fewer students prove nothing about the handout. */
const MIN_STUDENTS = 3;

/** For staff: each setting of the rubric that most of the class departs from in the same way. */
export function settingHints({ students }: Results): string[] {
  const graded = students.filter(isGraded);
  const counts = new Map<string, number>();
  for (const entry of graded.flatMap(({ fit }) => Object.entries(fit?.settings ?? {}))) {
    const setting = entry.join(": ");
    counts.set(setting, (counts.get(setting) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count >= MIN_STUDENTS && count > graded.length / 2)
    .map(([setting, count]) => `${count} of ${graded.length} graded follow settings.${setting}`);
}

export const SETTING_ADVICE = "If your handout says so too, put that in the rubric file and grade again.";

/** For staff: why a submission looks written for the stock handout, if it does. */
export function stockNote({ fit }: Result): string | undefined {
  if (!fit?.isStock) return undefined;
  return `fits the stock handout, and not this edition's ${Object.keys(fit.settings).join(", ")}`;
}
