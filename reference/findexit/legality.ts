import { type Cell, cellsOf, keyOf, nameOf, symbolAt } from "../grid.ts";
import type { Violation } from "../maze-file.ts";
import { isExit, isWall, type Maze, regionOf, rulesOf, sizeOf } from "./maze.ts";
import type { MazeRules } from "./rules.ts";

export function isLegalSize(height: number, width: number, { start, largest }: MazeRules): boolean {
  const fits = height <= largest.height && width <= largest.width;
  return fits && height >= start.row && width >= start.col && height * width >= 2;
}

export function sizeRule({ start, largest }: MazeRules): string {
  const smallest = start.row * start.col === 1 ? "1×2 or 2×1" : `${start.row}×${start.col}`;
  return `a maze is between ${smallest} and ${largest.height}×${largest.width}`;
}

/** The first rule of the handout that the maze breaks. */
export function violation(maze: Maze): Violation | undefined {
  const [{ height, width }, rules] = [sizeOf(maze), rulesOf(maze)];
  const { start, symbols } = rules;
  const at = (cell: Cell, rule: string): Violation => ({
    rule: `cell ${nameOf(cell)} ${rule}`,
    row: cell.row,
  });
  if (!isLegalSize(height, width, rules)) return { rule: sizeRule(rules), row: 0 };
  if (symbolAt(maze.rows, start) !== symbols.open)
    return at(start, `is the start and must be ${symbols.open}`);
  const region = regionOf(maze);
  if (region.size === 1) return at(start, "is the start and must not be boxed in by walls");
  const open = cellsOf(maze.rows).filter((cell) => !isWall(maze, cell));
  const [exit, second] = open.filter((cell) => isExit(maze, cell));
  if (second) return at(second, "is a second exit; a maze has at most one");
  if (exit && !isOuter(maze, exit)) return at(exit, "is the exit and must be on an outer row or column");
  const cutOff = open.find((cell) => !region.has(keyOf(cell)));
  const rule = `is cut off; every ${symbols.open} and ${symbols.exit} must be reachable from ${nameOf(start)}`;
  return cutOff && at(cutOff, rule);
}

export function isOuter(maze: Maze, { row, col }: Cell): boolean {
  const { height, width } = sizeOf(maze);
  return row === 1 || row === height || col === 1 || col === width;
}
