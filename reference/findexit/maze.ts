import { type Cell, keyOf, reachable, redraw, symbolAt } from "../grid.ts";
import { type MazeRules, STOCK_RULES } from "./rules.ts";

/** The rows include the border, so `rows[1][1]` is the handout's cell 1,1. */
export interface Maze {
  rows: readonly string[];
  /** Left out for the stock handout's. */
  rules?: MazeRules;
}

export function rulesOf(maze: Maze): MazeRules {
  return maze.rules ?? STOCK_RULES;
}

export function walledIn(playArea: readonly string[], rules: MazeRules = STOCK_RULES): Maze {
  const { wall } = rules.symbols;
  const edge = wall.repeat((playArea[0]?.length ?? 0) + 2);
  const rows = [edge, ...playArea.map((row) => wall + row + wall), edge];
  return rules === STOCK_RULES ? { rows } : { rows, rules };
}

export function playArea(rows: readonly string[]): string[] {
  return rows.slice(1, -1).map((row) => row.slice(1, -1));
}

export function sizeOf({ rows }: Maze): { height: number; width: number } {
  return { height: rows.length - 2, width: (rows[0]?.length ?? 2) - 2 };
}

export function isInPlayArea(maze: Maze, { row, col }: Cell): boolean {
  const { height, width } = sizeOf(maze);
  return row >= 1 && col >= 1 && row <= height && col <= width;
}

/** Everything beyond the border counts as wall. */
export function isWall(maze: Maze, cell: Cell): boolean {
  const { wall } = rulesOf(maze).symbols;
  return (symbolAt(maze.rows, cell) ?? wall) === wall;
}

export function isExit(maze: Maze, cell: Cell): boolean {
  return symbolAt(maze.rows, cell) === rulesOf(maze).symbols.exit;
}

export function hasExit(maze: Maze): boolean {
  return maze.rows.some((row) => row.includes(rulesOf(maze).symbols.exit));
}

/** The cells that the moves lead to from the start. */
export function regionOf(maze: Maze): Map<number, Cell> {
  const { start, order } = rulesOf(maze);
  return reachable(start, (cell) => !isWall(maze, cell), order);
}

/** The maze with walls in place of the cells that cannot be reached. */
export function connected(maze: Maze): Maze {
  const [region, { wall }] = [regionOf(maze), rulesOf(maze).symbols];
  return { ...maze, rows: redraw(maze.rows, (cell, symbol) => (region.has(keyOf(cell)) ? symbol : wall)) };
}

/** The same play area in another edition's symbols. It need not be legal there. */
export function underRules(maze: Maze, rules: MazeRules): Maze {
  const { wall, open, exit } = rules.symbols;
  const rows = redraw(maze.rows, (cell) => (isWall(maze, cell) ? wall : isExit(maze, cell) ? exit : open));
  return walledIn(playArea(rows), rules);
}

/** The clean form that programs are given: LF, no trailing spaces, a final newline. */
export function mazeText(maze: Maze): string {
  const [{ height, width }, { order, orderInFile }] = [sizeOf(maze), rulesOf(maze)];
  return `${orderInFile ? `${order.join("")}\n` : ""}${height} ${width}\n${playArea(maze.rows).join("\n")}\n`;
}

/** Orders mazes by their cells, then by how many of those are not walls. */
export function weightOf(maze: Maze): number {
  const { height, width } = sizeOf(maze);
  const open = maze.rows.join("").replaceAll(rulesOf(maze).symbols.wall, "").length;
  return height * width * 10_000 + open * 2 + Number(hasExit(maze));
}
