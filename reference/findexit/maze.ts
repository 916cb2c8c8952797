import { type Cell, symbolAt } from "../grid.ts";

/** The rows include the X border, so `rows[1][1]` is the handout's cell 1,1. */
export interface Maze {
  rows: readonly string[];
}

export const START: Cell = { row: 1, col: 1 };
export const MAX_SIDE = 8;

export function walledIn(playArea: readonly string[]): Maze {
  const edge = "X".repeat((playArea[0]?.length ?? 0) + 2);
  return { rows: [edge, ...playArea.map((row) => `X${row}X`), edge] };
}

export function playArea(rows: readonly string[]): string[] {
  return rows.slice(1, -1).map((row) => row.slice(1, -1));
}

export function sizeOf({ rows }: Maze): { height: number; width: number } {
  return { height: rows.length - 2, width: (rows[0]?.length ?? 2) - 2 };
}

/** Everything beyond the border counts as wall. */
export function isWall(maze: Maze, cell: Cell): boolean {
  return (symbolAt(maze.rows, cell) ?? "X") === "X";
}

export function isExit(maze: Maze, cell: Cell): boolean {
  return symbolAt(maze.rows, cell) === "E";
}

export function hasExit(maze: Maze): boolean {
  return maze.rows.some((row) => row.includes("E"));
}

/** The clean form that programs are given: LF, no trailing spaces, a final newline. */
export function mazeText(maze: Maze): string {
  const { height, width } = sizeOf(maze);
  return `${height} ${width}\n${playArea(maze.rows).join("\n")}\n`;
}

/** Orders mazes by their cells, then by how many of those are not walls. */
export function weightOf(maze: Maze): number {
  const { height, width } = sizeOf(maze);
  return height * width * 1000 + maze.rows.join("").replaceAll("X", "").length * 2 + Number(hasExit(maze));
}
