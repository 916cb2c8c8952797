import type { Evidence } from "#grader/model/evidence";
import { type GradedLine, hasStale, type Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { givenIn } from "./given.ts";
import { sidesOf } from "./sides.ts";

const MAX_EVIDENCE = 20;
const MAX_BLOCK = 12_000;

// The words that the CI formats share. They quote students, so each format must still escape them.

export function titleOf(line: GradedLine, rubric: Rubric): string {
  return rubric.lines[line.id]?.title ?? line.id;
}

export function isLost({ verdict }: GradedLine): boolean {
  return verdict === "fail" || verdict === "review";
}

export function costOf({ verdict, deducted, unmarked }: GradedLine): string {
  if (unmarked) return `not yet marked, worth ${deducted}`;
  if (deducted < 0) return `+${-deducted}`;
  if (verdict === "review") return `waits for a TA, ${deducted} at stake`;
  return deducted > 0 ? `-${deducted}` : "not charged";
}

/** Points that are not yet marked are left out of both sides, so that flawless work reads as flawless. */
export function scoreOf(grade: Result, rubric: Rubric): string {
  const { score, unmarked = 0 } = grade;
  const less = (points: number): number => Math.round((points - unmarked) * 100) / 100;
  const isUnsure = hasStale(grade) || grade.unclaimed;
  const remarks = [
    isUnsure
      ? "not final: it waits for a TA"
      : less(grade.open) > 0 && `up to ${less(grade.open)} more after a TA's review`,
    unmarked > 0 && `${unmarked} more not yet marked`,
  ].filter(Boolean);
  return `${score} / ${less(rubric.total)}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`;
}

/** Why a line got its verdict: a TA's reason, the evidence, the notes and the hint. */
export function explanationOf(line: GradedLine, grade: Result, rubric: Rubric): string {
  const ruling = grade.decisions.find(({ decision }) => decision.id === line.decision)?.decision;
  const evidence = line.verdict === "pass" ? [] : line.evidence;
  const hint = line.verdict === "fail" && rubric.lines[line.id]?.hint;
  return [
    ruling?.kind === "verdict" && `A TA decided: ${ruling.reason}`,
    line.unmarked && "A TA has yet to mark this line.",
    itemsText(line).join("\n"),
    ...evidence.slice(0, MAX_EVIDENCE).map(evidenceText),
    evidence.length > MAX_EVIDENCE && `And ${evidence.length - MAX_EVIDENCE} more.`,
    ...line.notes.slice(0, MAX_EVIDENCE).map((note) => `Note: ${placed(note)}`),
    hint && `Hint: ${hint}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The items that a TA marked a line with. */
export function itemsText({ items = [], decision }: GradedLine): string[] {
  const cost = (points: number): string =>
    points === 0 ? "" : ` (${points > 0 ? "-" : "+"}${Math.abs(points)})`;
  return decision ? items.map(({ text, points }) => text + cost(points)) : [];
}

export function evidenceText(evidence: Evidence): string {
  const { expected, actual } = sidesOf(evidence);
  const saving =
    evidence.maze === undefined ? "" : `save the maze as ${evidence.mazeFile ?? "maze.txt"} and `;
  const blocks = {
    ...Object.fromEntries(givenIn(evidence)),
    Maze: evidence.maze,
    Expected: expected,
    Actual: actual,
    Log: evidence.log,
    [`To see it, ${saving}run`]: evidence.reproduce,
  };
  const shown = Object.entries(blocks).flatMap(([title, text]) =>
    text === undefined ? [] : `${title}:\n${clipped(text.trimEnd())}`,
  );
  return [placed(evidence), ...shown].join("\n");
}

/** A TA's own deductions, which belong to no rubric line. */
export function deductionsOf(grade: Result): { points: number; reason: string }[] {
  return grade.decisions.flatMap(({ decision }) => (decision.kind === "deduction" ? decision : []));
}

/** What concerns the whole submission. */
export function remarksOf(grade: Result): string[] {
  return [
    ...(grade.problem ? [clipped(grade.problem.message)] : []),
    ...grade.notes.map((note) => `Note: ${placed(note)}`),
    ...grade.decisions.flatMap(({ decision }) =>
      decision.kind === "comment" ? `From a TA: ${decision.text}` : [],
    ),
    ...(grade.lineComments ?? []).map(
      ({ text, ...place }) => `From a TA: ${placed({ ...place, message: text })}`,
    ),
  ];
}

export function placed({ file, line, message }: Evidence): string {
  return (file ? `${file}${line ? `:${line}` : ""}: ` : "") + clipped(message);
}

function clipped(text: string): string {
  return text.length > MAX_BLOCK ? `${text.slice(0, MAX_BLOCK)}… (cut short)` : text;
}
