import { type Cell, symbolAt } from "../grid.ts";

/** Rows of `x` and spaces, counted from 0, with the cell where the creature starts. */
export interface Maze {
  rows: readonly string[];
  exit: Cell;
  start: Cell;
}

/** How an edition writes its mazes. A `Maze` itself always holds `x` and spaces. */
export interface Symbols {
  wall: string;
  open: string;
  path: string;
  visited: string;
}

export const SYMBOLS: Symbols = { wall: "x", open: " ", path: "*", visited: "+" };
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

/** The rows as an edition writes them. */
export function drawn({ rows }: Pick<Maze, "rows">, symbols: Partial<Symbols>): string[] {
  const { wall = SYMBOLS.wall, open = SYMBOLS.open } = symbols;
  if (wall === SYMBOLS.wall && open === SYMBOLS.open) return [...rows];
  return rows.map((row) => row.replace(/./g, (symbol) => (symbol === SYMBOLS.wall ? wall : open)));
}

/** The clean form that programs are given. As in the handout, it does not hold the start. */
export function mazeText(maze: Maze, symbols: Partial<Symbols> = {}): string {
  const { height, width } = sizeOf(maze);
  return `${width} ${height}\n${maze.exit.row} ${maze.exit.col}\n${drawn(maze, symbols).join("\n")}\n`;
}

/** Orders mazes by their cells, then by how many of those are open. */
export function weightOf(maze: Maze): number {
  const cells = maze.rows.join("");
  return cells.length * 10_000 + cells.replaceAll("x", "").length;
}
