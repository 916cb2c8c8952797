import { type Cell, symbolAt } from "../grid.ts";

/** Rows of `x` and spaces, counted from 0, with the cell where the creature starts. */
export interface Maze {
  rows: readonly string[];
  exit: Cell;
  start: Cell;
}

export const MAX_SIDE = 99;

export function sizeOf({ rows }: Pick<Maze, "rows">): { height: number; width: number } {
  return { height: rows.length, width: rows[0]?.length ?? 0 };
}

export function isOpen({ rows }: Pick<Maze, "rows">, cell: Cell): boolean {
  return symbolAt(rows, cell) === " ";
}

export function isInner(maze: Pick<Maze, "rows">, { row, col }: Cell): boolean {
  const { height, width } = sizeOf(maze);
  return row > 0 && col > 0 && row < height - 1 && col < width - 1;
}

/** The clean form that programs are given. As in the handout, it does not hold the start. */
export function mazeText(maze: Maze): string {
  const { height, width } = sizeOf(maze);
  return `${width} ${height}\n${maze.exit.row} ${maze.exit.col}\n${maze.rows.join("\n")}\n`;
}

/** Orders mazes by their cells, then by how many of those are open. */
export function weightOf(maze: Maze): number {
  const cells = maze.rows.join("");
  return cells.length * 10_000 + cells.replaceAll("x", "").length;
}
