import { ofKind } from "#grader/model/decision";
import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { costOf, deductionsOf, itemsText } from "../explanation.ts";
import { type Card, headingOf, sortLines } from "../html/student/sort-lines.ts";

/** What was lost or marked, and what TAs said of the whole, an item for each. */
export function overviewOf(grade: Result, rubric: Rubric): string[] {
  const decisions = grade.decisions.map(({ decision }) => decision);
  const { lost, marked } = sortLines(grade, rubric);
  const withItems = marked.filter(({ lines: [line] }) => itemsText(line).length > 0);
  const gistOf = ({ ruling, lines: [line] }: Card): string | undefined =>
    ruling?.reason || itemsText(line).join("; ") || line.mistake;
  return [
    ...[...lost, ...withItems].map((card) => [lossOf(card, rubric), gistOf(card)].filter(Boolean).join(": ")),
    ...deductionsOf(grade).map(({ points, reason }) => `Deducted by a TA (-${points}): ${reason}`),
    ...ofKind("comment", decisions).map(({ text }) => `From a TA: ${text}`),
  ];
}

export function lossOf(card: Card, rubric: Rubric): string {
  const deducted = Math.min(Math.round(card.deducted * 100) / 100, rubric.total);
  return `${headingOf(card, rubric)} (${costOf({ ...card.lines[0], deducted })})`;
}
