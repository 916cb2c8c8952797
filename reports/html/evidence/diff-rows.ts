import { diffArrays } from "diff";

/** A line with its ending, if it has one. */
export interface Line {
  number: number;
  text: string;
}

export type DiffRow = { kind: "same" | "changed"; left?: Line; right?: Line } | { kind: "gap"; says: string };

// Work is bounded by counts and not by a clock, so that the same texts always give the same page.
const MOST_COMPARED = 2000;
const MOST_EDITS = 200;
const MOST_ROWS = 120;
const SHOWN_WHOLE = 24;
const CONTEXT = 3;

export const CUT = "Only the start of the output was kept. The program printed more than is shown here.";

/** True for a text of which the grader kept only the start, which it ends with an ellipsis. */
export function isCut(text: string): boolean {
  return text.endsWith("…");
}

/** Lines up two texts side by side, with long stretches of equal lines left out. */
export function diffRows(leftText: string, rightText: string): DiffRow[] {
  const [left, right] = [linesOf(leftText), linesOf(rightText)];
  if (!isCut(rightText)) return rowsOf(left, right);
  // Past the cut nothing can be compared, and the line that was cut would look like a difference.
  const kept = Math.max(1, right.length - 1);
  return [...rowsOf(left.slice(0, kept), right.slice(0, kept)), { kind: "gap", says: CUT }];
}

function rowsOf(left: string[], right: string[]): DiffRow[] {
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  const from = Math.max(0, shared - SHOWN_WHOLE);
  const to = from + MOST_COMPARED;
  const rows = fold(align(left.slice(from, to), right.slice(from, to), from), from);
  if (rows.length <= MOST_ROWS && Math.max(left.length, right.length) <= to) return rows;
  const says = `The rest is left out. In all: ${left.length} lines on the left, ${right.length} on the right.`;
  return [...rows.slice(0, MOST_ROWS), { kind: "gap", says }];
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function align(left: string[], right: string[], skipped: number): DiffRow[] {
  const rows: DiffRow[] = [];
  const lineAt = (lines: string[], index: number): Line => ({
    number: skipped + index + 1,
    text: lines[index] ?? "",
  });
  let [l, r] = [0, 0];
  const pairUpTo = (leftEnd: number, rightEnd: number): void => {
    while (l < leftEnd || r < rightEnd) {
      const a = l < leftEnd ? lineAt(left, l++) : undefined;
      const b = r < rightEnd ? lineAt(right, r++) : undefined;
      rows.push({ kind: a?.text === b?.text ? "same" : "changed", left: a, right: b });
    }
  };
  let [leftEnd, rightEnd] = [0, 0];
  for (const { added, removed, count } of diffArrays(left, right, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) pairUpTo(leftEnd, rightEnd);
    if (!added) leftEnd += count;
    if (!removed) rightEnd += count;
    if (!added && !removed) pairUpTo(leftEnd, rightEnd);
  }
  // Also pairs by position the texts that were too different to align.
  pairUpTo(left.length, right.length);
  return rows;
}

function fold(rows: DiffRow[], skipped: number): DiffRow[] {
  if (skipped === 0 && rows.length <= SHOWN_WHOLE) return rows;
  const folded: DiffRow[] = [];
  let hidden = skipped;
  const closeGap = (): void => {
    if (hidden > 0) folded.push({ kind: "gap", says: `${hidden} equal ${hidden === 1 ? "line" : "lines"}` });
    hidden = 0;
  };
  for (const [index, row] of rows.entries()) {
    const near = rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1);
    if (near.some(({ kind }) => kind === "changed")) {
      closeGap();
      folded.push(row);
    } else hidden++;
  }
  closeGap();
  return folded;
}
