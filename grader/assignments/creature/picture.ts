import { isOpen, type Maze, sizeOf } from "#reference/creature/maze";
import { cellsOf, redraw, symbolAt } from "#reference/grid";
import { withoutEscapes } from "../shared/read-grid.ts";

/** How a student's Maze prints itself. */
export interface Legend {
  wall: string;
  open: string;
  /** Where the first cell stands in its line, and how far apart the cells are. */
  offset: number;
  stride: number;
}

export const PLAIN: Legend = { wall: "x", open: " ", offset: 0, stride: 1 };

const MAX_OFFSET = 6;
const MAX_STRIDE = 3;

/** The legend under which the print of an unmarked maze shows that maze, if there is one. */
export function legendOf(printed: string, maze: Maze): Legend | undefined {
  const lines = linesOf(printed);
  const wall = cellsOf(maze.rows).find((cell) => !isOpen(maze, cell)) ?? maze.start;
  for (let stride = 1; stride <= MAX_STRIDE; stride++) {
    for (let offset = 0; offset <= MAX_OFFSET; offset++) {
      for (let top = 0; top + maze.rows.length <= lines.length; top++) {
        const rows = cut(lines, top, maze, { offset, stride });
        const legend = {
          wall: symbolAt(rows, wall) ?? "",
          open: symbolAt(rows, maze.start) ?? "",
          offset,
          stride,
        };
        if (translated(rows, legend).every((row, index) => row === maze.rows[index])) return legend;
      }
    }
  }
  return undefined;
}

/** The rows of a printed maze in the handout's symbols, without heading lines. */
export function readPicture(printed: string, maze: Maze, legend: Legend): string[] {
  const lines = linesOf(printed);
  const tops = Array.from({ length: Math.max(1, lines.length - maze.rows.length + 1) }, (_, top) => top);
  const readings = tops.slice(0, 40).map((top) => translated(cut(lines, top, maze, legend), legend));
  if (readings.length === 1) return readings.flat();
  const cells = cellsOf(maze.rows);
  const fits = readings.map(
    (rows) => cells.filter((cell) => (symbolAt(rows, cell) === "x") !== isOpen(maze, cell)).length,
  );
  return readings[fits.indexOf(Math.max(...fits))] ?? [];
}

/** True if rows or columns of wall are printed that the maze does not have. A frame all round is a style. */
export function hasSurplusWalls(
  printed: string,
  maze: Maze,
  { wall, open, offset, stride }: Legend,
): boolean {
  const rows = linesOf(printed).filter((line) => [...line].every((symbol) => [wall, open].includes(symbol)));
  const walls = (lines: readonly string[], symbol: string): number => lines.join("").split(symbol).length - 1;
  return offset === 0 && stride === 1 && walls(rows, wall) > walls(maze.rows, "x");
}

function linesOf(printed: string): string[] {
  return withoutEscapes(printed)
    .replace(/[\u{10000}-\u{10FFFF}]/gu, (symbol) =>
      String.fromCharCode(0x2500 + ((symbol.codePointAt(0) ?? 0) % 0x200)),
    )
    .split("\n")
    .filter((line) => line !== "")
    .slice(0, 400);
}

function cut(
  lines: string[],
  top: number,
  maze: Maze,
  { offset, stride }: Pick<Legend, "offset" | "stride">,
): string[] {
  const { width } = sizeOf(maze);
  return maze.rows.map((_, row) => {
    const line = lines[top + row] ?? "";
    if (stride === 1) return line.slice(offset, offset + width).padEnd(width);
    return Array.from({ length: width }, (_, col) => line[offset + col * stride] ?? " ").join("");
  });
}

/** Swaps symbols, so that a mark that happens to be an x or a space stays apart from walls and open cells. */
function translated(rows: string[], { wall, open }: Legend): string[] {
  if (wall === "x" && open === " ") return rows;
  const symbols = new Map([
    ["x", wall],
    [" ", open],
    [wall, "x"],
    [open, " "],
  ]);
  return redraw(rows, (_, symbol) => symbols.get(symbol) ?? symbol);
}
