import { type Cell, cellsOf, keyOf, reachable, redraw, sameCell } from "../grid.ts";
import { violation } from "./legality.ts";
import { isOpen, type Maze, sizeOf, weightOf } from "./maze.ts";
import { solve } from "./solve.ts";

/** Single cells are only walled up in a maze this small; in a larger one there would be too many to try. */
const FEW_CELLS = 150;

/** Legal mazes that are one cut smaller, smallest first. */
export function smallerMazes(maze: Maze): Maze[] {
  const { height, width } = sizeOf(maze);
  const { route } = solve(maze);
  const onRoute = new Set(route.map(keyOf));
  const cells = height * width <= FEW_CELLS ? cellsOf(maze.rows).filter((cell) => isOpen(maze, cell)) : [];
  const cuts = [
    ...bands(height).map(([from, count]) => without(maze, "row", from, count)),
    ...bands(width).map(([from, count]) => without(maze, "col", from, count)),
    keeping(maze, (cell) => onRoute.has(keyOf(cell))),
    ...cells.map((walled) => keeping(maze, (cell) => !sameCell(cell, walled))),
  ];
  const legal = cuts
    .filter((cut) => !violation(cut))
    .map(connected)
    .filter((cut) => weightOf(cut) < weightOf(maze));
  return [...new Map(legal.map((cut) => [JSON.stringify(cut), cut])).values()].sort(
    (a, b) => weightOf(a) - weightOf(b),
  );
}

/** Runs of inner rows or columns to cut out: halves, quarters and so on, at most eight of each length. */
function bands(side: number): [from: number, count: number][] {
  const found: [number, number][] = [];
  for (let count = (side - 2) >> 1; count >= 1; count >>= 1) {
    const stride = Math.max(count, Math.floor((side - 2) / 8));
    for (let from = 1; from + count < side; from += stride) found.push([from, count]);
  }
  return found;
}

function without(maze: Maze, axis: keyof Cell, from: number, count: number): Maze {
  const rows =
    axis === "row"
      ? maze.rows.toSpliced(from, count)
      : maze.rows.map((row) => row.slice(0, from) + row.slice(from + count));
  const lastInner = sizeOf({ rows })[axis === "row" ? "height" : "width"] - 2;
  // A start or an exit that is cut out goes to the next row or column that is not the border.
  const shifted = (at: number): number => (at < from + count ? Math.min(at, from, lastInner) : at - count);
  const moved = (cell: Cell): Cell => ({ ...cell, [axis]: shifted(cell[axis]) });
  return { rows, exit: moved(maze.exit), start: moved(maze.start) };
}

function keeping(maze: Maze, isKept: (cell: Cell) => boolean): Maze {
  return { ...maze, rows: redraw(maze.rows, (cell, symbol) => (isKept(cell) ? symbol : "x")) };
}

function connected(maze: Maze): Maze {
  const region = reachable(maze.start, (cell) => isOpen(maze, cell));
  return keeping(maze, (cell) => region.has(keyOf(cell)) || sameCell(cell, maze.exit));
}
