import type { DecisionOf } from "../model/decision.ts";
import type { GradedLine } from "../model/results.ts";
import type { RubricLine } from "../model/rubric.ts";

/** A line that TAs mark, under its mark. Items take off at most what the line is worth, and may add any amount. */
export function marked(line: GradedLine, rule: RubricLine, mark?: DecisionOf<"mark">): GradedLine {
  const unmarked = (line.verdict === "review" && line.evidence.length === 0) || undefined;
  if (!mark?.items) return { ...line, unmarked };
  const ids = mark.items;
  const items = Object.entries(rule.items ?? {}).flatMap(([id, item]) =>
    ids.includes(id) ? { ...item, id } : [],
  );
  // What an item that is gone stood for is not known, so a TA has to look again.
  if (items.length < ids.length) return { ...line, unmarked, items };
  const sum = items.reduce((total, { points }) => total + points, 0);
  const deducted = Math.round(Math.min(sum, rule.upTo ?? rule.points) * 100) / 100;
  return { ...line, verdict: deducted > 0 ? "fail" : "pass", deducted, decision: mark.id, items };
}
