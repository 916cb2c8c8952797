import type { Decision } from "#grader/model/decision";
import { type GradedLine, isBlank, type Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { causeOf } from "../../cause.ts";

export type Ruling = Extract<Decision, { kind: "verdict" }>;

/** Lines that share one cause, such as a missing file, are told once. */
export interface Card {
  lines: [GradedLine, ...GradedLine[]];
  deducted: number;
  ruling?: Ruling;
  stale: boolean;
}

export interface Sorted {
  /** Most points first. */
  lost: Card[];
  waiting: Card[];
  /** Passed because a TA said so. */
  granted: Card[];
  /** Marked by a TA, who took nothing off. */
  marked: Card[];
  /** Failed, but the rubric charges nothing. */
  free: Card[];
  skipped: Card[];
  passed: GradedLine[];
}

export function sortLines(grade: Result, rubric: Rubric): Sorted {
  const cards = (keep: (line: GradedLine) => boolean): Card[] =>
    cardsOf(grade.lines.filter(keep), grade, rubric);
  const isFree = ({ id, deducted }: GradedLine): boolean =>
    !isBlank(grade) && deducted === 0 && rubric.lines[id]?.cap === undefined;
  const lost = cards((line) => line.verdict === "fail" && !isFree(line));
  // A failed build explains much of the rest, so it leads.
  const weight = (card: Card): number => (card.lines[0].id === "compiles" ? Number.MAX_VALUE : card.deducted);
  return {
    lost: lost.sort((a, b) => weight(b) - weight(a)),
    waiting: cards((line) => line.verdict === "review"),
    granted: cards((line) => line.verdict === "pass" && line.decision !== undefined && !line.items),
    marked: cards((line) => line.verdict === "pass" && line.items !== undefined),
    free: cards((line) => line.verdict === "fail" && isFree(line)),
    skipped: cards((line) => line.verdict === "skipped"),
    passed: grade.lines.filter((line) => line.verdict === "pass" && line.decision === undefined),
  };
}

export function headingOf({ lines }: Card, rubric: Rubric): string {
  if (lines.length === 1) return rubric.lines[lines[0].id]?.title ?? lines[0].id;
  const all = lines.length === Object.keys(rubric.lines).length;
  return `${all ? "All " : ""}${lines.length} rubric lines, for one reason`;
}

function cardsOf(lines: GradedLine[], grade: Result, rubric: Rubric): Card[] {
  const cards = new Map<string, Card>();
  for (const line of lines) {
    const held = grade.decisions.find(({ decision }) => decision.id === line.decision);
    const ruling = held?.decision.kind === "verdict" ? held.decision : undefined;
    const stale = held?.stale ?? false;
    // A line that TAs mark has its own card, so that the Settle form for several lines leaves it out.
    const cause = line.items || (rubric.lines[line.id]?.by && !isBlank(grade)) ? line.id : causeOf(line);
    const key = JSON.stringify([cause, line.found, ruling?.reason, stale]);
    const card = cards.get(key);
    if (card) {
      card.lines.push(line);
      card.deducted += line.deducted;
    } else cards.set(key, { lines: [line], deducted: line.deducted, ruling, stale });
  }
  return [...cards.values()];
}
