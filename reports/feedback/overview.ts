import { ofKind } from "#grader/model/decision";
import type { Grade } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import { deductionsOf } from "../explanation.ts";
import { type Card, headingOf, sortLines } from "../html/student/sort-lines.ts";

/** What was lost and what TAs said, an item for each. */
export function overviewOf(grade: Grade, rubric: Rubric): string[] {
  const decisions = grade.decisions.map(({ decision }) => decision);
  const gistOf = ({ ruling, lines: [line] }: Card): string | undefined => ruling?.reason || line.mistake;
  return [
    ...sortLines(grade, rubric).lost.map((card) =>
      [lossOf(card, rubric), gistOf(card)].filter(Boolean).join(": "),
    ),
    ...deductionsOf(grade).map(({ points, reason }) => `Deducted by a TA (-${points}): ${reason}`),
    ...ofKind("comment", decisions).map(({ text }) => `From a TA: ${text}`),
  ];
}

export function lossOf(card: Card, rubric: Rubric): string {
  const points = Math.min(Math.round(card.deducted * 100) / 100, rubric.total);
  return `${headingOf(card, rubric)} (${points > 0 ? `-${points}` : "not charged"})`;
}
