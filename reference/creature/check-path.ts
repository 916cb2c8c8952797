import { type Cell, isDirection, keyOf, sameCell, step } from "../grid.ts";
import { isOpen, type Maze } from "./maze.ts";

export type PathFault = "letter" | "wall" | "repeat" | "past-exit" | "short";

export interface Walk {
  /** The cells walked, from the start up to and including the first wrong step. */
  cells: Cell[];
  /** What is wrong, and the index of the letter at which it shows. */
  fault?: { kind: PathFault; index: number };
}

/** Walks any path. A legal one stays on open cells, repeats none and ends at the exit. */
export function checkPath(maze: Maze, path: string): Walk {
  let here = maze.start;
  const cells = [here];
  const seen = new Set([keyOf(here)]);
  for (let index = 0; index < path.length; index++) {
    const letter = path.charAt(index);
    if (!isDirection(letter)) return { cells, fault: { kind: "letter", index } };
    const wasAtExit = sameCell(here, maze.exit);
    here = step(here, letter);
    cells.push(here);
    if (wasAtExit) return { cells, fault: { kind: "past-exit", index } };
    if (!isOpen(maze, here)) return { cells, fault: { kind: "wall", index } };
    if (seen.has(keyOf(here))) return { cells, fault: { kind: "repeat", index } };
    seen.add(keyOf(here));
  }
  return sameCell(here, maze.exit) ? { cells } : { cells, fault: { kind: "short", index: path.length } };
}
