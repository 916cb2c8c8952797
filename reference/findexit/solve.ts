import { type Cell, keyOf, neighbours } from "../grid.ts";
import { isExit, isWall, type Maze, rulesOf } from "./maze.ts";

/** What a call of FindExit lands on. `open` is an open cell that is entered for the first time. */
export type Landing = "open" | "visited" | "wall" | "exit";

export interface Move extends Cell {
  lands: Landing;
}

export interface Search {
  found: boolean;
  /** Every call, in order, from the one at the start. */
  trace: Move[];
}

/** Searches in the order of the rules without looking ahead, and stops at the exit. */
export function solve(maze: Maze): Search {
  const { start, order } = rulesOf(maze);
  const visited = new Set<number>();
  const trace: Move[] = [];
  const enter = (cell: Cell): boolean => {
    const lands = landing(maze, cell, visited);
    trace.push({ row: cell.row, col: cell.col, lands });
    if (lands !== "open") return lands === "exit";
    visited.add(keyOf(cell));
    return neighbours(cell, order).some(enter);
  };
  return { found: enter(start), trace };
}

export function landing(maze: Maze, cell: Cell, visited: ReadonlySet<number>): Landing {
  if (isWall(maze, cell)) return "wall";
  if (isExit(maze, cell)) return "exit";
  return visited.has(keyOf(cell)) ? "visited" : "open";
}
