import type { Evidence, Frame, Replay } from "#grader/model/evidence";
import { type Cell, keyOf, redraw, sameCell } from "#reference/grid";

/** Both sides of a replay at their end. If they end alike, both are drawn at the first mark in which they differ. */
export function picturesOf(
  { rows, expected, actual }: Replay,
  start: Cell,
  wrong?: Cell,
): Evidence["pictures"] {
  const [right = [], own = []] = [expected, actual].map((frames) => frames.flatMap(({ marks }) => marks));
  const drawn = (marks: Frame["marks"]): string[] => {
    const symbols = new Map(marks.map((mark) => [keyOf(mark), mark.symbol]));
    return redraw(rows, (cell, symbol) => symbols.get(keyOf(cell)) ?? symbol);
  };
  const differsAt = own.findIndex((mark, index) => !sameCell(mark, right[index] ?? mark));
  const count = differsAt >= 0 && drawn(right).join() === drawn(own).join() ? differsAt + 1 : undefined;
  return {
    expected: { rows: drawn(right.slice(0, count)), start },
    actual: { rows: drawn(own.slice(0, count)), start, wrong },
  };
}
