import { sizeOf } from "#reference/creature/maze";
import { type Cell, cellsOf, sameCell } from "#reference/grid";
import type { Attempt, Probe } from "../probe/probe.ts";
import { type Suite, someOf } from "./suite.ts";

const MAZES = 16;

/** A new creature was put on each open cell of a maze, and asked whether it is at the exit. */
export interface Survey extends Attempt {
  /** The first cell at which its answer is not what the maze file says. */
  surprise?: Cell;
}

export async function survey(probe: Probe, suite: Suite): Promise<Survey[]> {
  const attempts = await probe.run("atExit", [...someOf(suite.loops, MAZES), suite.handout]);
  return attempts.map((attempt) => {
    const { maze, answers } = attempt;
    const says = ({ row, col }: Cell): boolean => answers?.[row * sizeOf(maze).width + col] === "1";
    const surprise = cellsOf(maze.rows).find((cell) => says(cell) !== sameCell(cell, maze.exit));
    return answers === undefined ? attempt : { ...attempt, surprise };
  });
}
