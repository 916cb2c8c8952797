import { type Cell, cellsOf, redraw, sameCell, symbolAt } from "#reference/grid";
import { linesOf } from "./read-grid.ts";

/** An unmarked maze that is known, in the symbols of its edition. */
export interface Grid {
  rows: readonly string[];
  wall: string;
  open: string;
  /** An open cell that may be drawn with any symbol but the wall's. */
  free?: Cell;
}

/** How a student's program prints a grid. */
export interface Legend {
  wall: string;
  open: string;
  /** Where the first cell stands in its line, and how far apart the cells are. */
  offset: number;
  stride: number;
}

const MAX_OFFSET = 6;
const MAX_STRIDE = 3;
const MAX_LINES = 400;
const MAX_HEADINGS = 40;

/** The legend under which a print shows the grid, if there is one. */
export function legendOf(printed: string, grid: Grid): Legend | undefined {
  const lines = linesOf(printed).slice(0, MAX_LINES);
  const cells = cellsOf(grid.rows).filter((cell) => !grid.free || !sameCell(cell, grid.free));
  const [wall, open] = [grid.wall, grid.open].map((symbol) =>
    cells.find((cell) => symbolAt(grid.rows, cell) === symbol),
  );
  for (let stride = 1; stride <= MAX_STRIDE; stride++) {
    for (let offset = 0; offset <= MAX_OFFSET; offset++) {
      for (let top = 0; wall && open && top + grid.rows.length <= lines.length; top++) {
        const rows = cut(lines, top, grid, { offset, stride });
        const legend = { wall: symbolAt(rows, wall) ?? "", open: symbolAt(rows, open) ?? "", offset, stride };
        const shows = (cell: Cell): boolean =>
          symbolAt(rows, cell) === (symbolAt(grid.rows, cell) === grid.wall ? legend.wall : legend.open);
        const isFreeWalled = grid.free && symbolAt(rows, grid.free) === legend.wall;
        if (legend.wall !== legend.open && !isFreeWalled && cells.every(shows)) return legend;
      }
    }
  }
  return undefined;
}

/** The rows of a print, marks and all, with the grid's own walls and open cells and without heading lines. */
export function readWithLegend(printed: string, grid: Grid, legend: Legend): string[] {
  const lines = linesOf(printed);
  const length = Math.min(MAX_HEADINGS, Math.max(1, lines.length - grid.rows.length + 1));
  const readings = Array.from({ length }, (_, top) =>
    translated(cut(lines, top, grid, legend), grid, legend),
  );
  if (readings.length === 1) return readings.flat();
  const cells = cellsOf(grid.rows);
  const matches = readings.map(
    (rows) =>
      cells.filter(
        (cell) => (symbolAt(rows, cell) === grid.wall) === (symbolAt(grid.rows, cell) === grid.wall),
      ).length,
  );
  return readings[matches.indexOf(Math.max(...matches))] ?? [];
}

/** True if rows or columns of wall are printed that the grid does not have. A frame all round is a style. */
export function hasSurplusWalls(
  printed: string,
  grid: Grid,
  { wall, open, offset, stride }: Legend,
): boolean {
  const rows = linesOf(printed).filter((line) => [...line].every((symbol) => [wall, open].includes(symbol)));
  const walls = (lines: readonly string[], symbol: string): number => lines.join("").split(symbol).length - 1;
  return offset === 0 && stride === 1 && walls(rows, wall) > walls(grid.rows, grid.wall);
}

/** True if too few lines are equally long to be the grid's rows. Only of ASCII is the width on a screen known. */
export function isRagged(printed: string, { rows }: Grid): boolean {
  const lines = linesOf(printed).slice(0, MAX_LINES);
  const lengths = lines.map(({ length }) => length).filter((length) => length >= (rows[0]?.length ?? 0));
  const isGrid = lengths.some((length) => lengths.filter((each) => each === length).length >= rows.length);
  return !isGrid && lines.every((line) => /^[ -~]*$/.test(line));
}

function cut(
  lines: string[],
  top: number,
  { rows }: Grid,
  { offset, stride }: Pick<Legend, "offset" | "stride">,
): string[] {
  return rows.map(({ length }, row) => {
    const line = lines[top + row] ?? "";
    if (stride === 1) return line.slice(offset, offset + length).padEnd(length);
    return Array.from({ length }, (_, col) => line[offset + col * stride] ?? " ").join("");
  });
}

/** Swaps symbols, so that a mark that looks like the edition's wall or open cell stays apart from those. */
function translated(rows: string[], grid: Grid, { wall, open }: Legend): string[] {
  if (wall === grid.wall && open === grid.open) return rows;
  const symbols = new Map([
    [grid.wall, wall],
    [grid.open, open],
    [wall, grid.wall],
    [open, grid.open],
  ]);
  return redraw(rows, (_, symbol) => symbols.get(symbol) ?? symbol);
}
