import { type Cell, cellsOf, keyOf, nameOf, neighbours, reachable, symbolAt } from "../grid.ts";
import type { Violation } from "../maze-file.ts";
import { isExit, isWall, MAX_SIDE, type Maze, START, sizeOf } from "./maze.ts";

export function isLegalSize(height: number, width: number): boolean {
  return [height, width].every((side) => side >= 1 && side <= MAX_SIDE) && height * width >= 2;
}

export const SIZE_RULE = `a maze is between 1×2 or 2×1 and ${MAX_SIDE}×${MAX_SIDE}`;

/** The first rule of the handout that the maze breaks. */
export function violation(maze: Maze): Violation | undefined {
  const { height, width } = sizeOf(maze);
  const at = (cell: Cell, rule: string): Violation => ({
    rule: `cell ${nameOf(cell)} ${rule}`,
    row: cell.row,
  });
  if (!isLegalSize(height, width)) return { rule: SIZE_RULE, row: 0 };
  if (symbolAt(maze.rows, START) !== "O") return at(START, "is the start and must be O");
  if (neighbours(START).every((cell) => isWall(maze, cell))) {
    return at(START, "is the start and must not be boxed in by walls");
  }
  const open = cellsOf(maze.rows).filter((cell) => !isWall(maze, cell));
  const [exit, second] = open.filter((cell) => isExit(maze, cell));
  if (second) return at(second, "is a second exit; a maze has at most one");
  if (exit && !isOuter(maze, exit)) return at(exit, "is the exit and must be on an outer row or column");
  const region = reachable(START, (cell) => !isWall(maze, cell));
  const cutOff = open.find((cell) => !region.has(keyOf(cell)));
  return cutOff && at(cutOff, "is cut off; every O and E must be reachable from 1,1");
}

export function isOuter(maze: Maze, { row, col }: Cell): boolean {
  const { height, width } = sizeOf(maze);
  return row === 1 || row === height || col === 1 || col === width;
}
