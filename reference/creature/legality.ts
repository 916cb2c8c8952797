import { cellsOf, nameOf, sameCell, symbolAt } from "../grid.ts";
import type { Violation } from "../maze-file.ts";
import { isInner, isOpen, MAX_SIDE, type Maze, sizeOf } from "./maze.ts";

export function isLegalSize(height: number, width: number): boolean {
  return [height, width].every((side) => side >= 3 && side <= MAX_SIDE);
}

export const SIZE_RULE = `a maze has 3 to ${MAX_SIDE} rows and columns`;

/** The first rule of the handout that the maze breaks. A row of -1 stands for the exit's line. */
export function violation(maze: Maze): Violation | undefined {
  const { height, width } = sizeOf(maze);
  const { exit, start } = maze;
  if (!isLegalSize(height, width)) return { rule: SIZE_RULE, row: -1 };
  if (symbolAt(maze.rows, exit) === undefined || isInner(maze, exit)) {
    return { rule: `the exit ${nameOf(exit)} is not on the border (rows and columns count from 0)`, row: -1 };
  }
  if (!isOpen(maze, exit)) {
    return { rule: `the exit ${nameOf(exit)} is a wall (rows and columns count from 0)`, row: exit.row };
  }
  const gap = cellsOf(maze.rows).find(
    (cell) => !isInner(maze, cell) && isOpen(maze, cell) && !sameCell(cell, exit),
  );
  if (gap) return { rule: `the border has a gap at ${nameOf(gap)}, which is not the exit`, row: gap.row };
  if (isInner(maze, start) && isOpen(maze, start)) return undefined;
  return { rule: `the start ${nameOf(start)} must be an open cell inside the border`, row: start.row };
}
