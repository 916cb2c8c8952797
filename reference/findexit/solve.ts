import { type Cell, keyOf, neighbours } from "../grid.ts";
import { isExit, isWall, type Maze, START } from "./maze.ts";

/** What a call of FindExit lands on. `open` is an O cell that is entered for the first time. */
export type Landing = "open" | "visited" | "wall" | "exit";

export interface Move extends Cell {
  lands: Landing;
}

export interface Search {
  found: boolean;
  /** Every call, in order, from the one at 1,1. */
  trace: Move[];
}

/** Searches north, east, south, west without looking ahead, and stops at the exit. */
export function solve(maze: Maze): Search {
  const visited = new Set<number>();
  const trace: Move[] = [];
  const enter = (cell: Cell): boolean => {
    const lands = landing(maze, cell, visited);
    trace.push({ ...cell, lands });
    if (lands !== "open") return lands === "exit";
    visited.add(keyOf(cell));
    return neighbours(cell).some(enter);
  };
  return { found: enter(START), trace };
}

export function landing(maze: Maze, cell: Cell, visited: ReadonlySet<number>): Landing {
  if (isWall(maze, cell)) return "wall";
  if (isExit(maze, cell)) return "exit";
  return visited.has(keyOf(cell)) ? "visited" : "open";
}
