import { sizeOf } from "#reference/creature/maze";
import type { Cell } from "#reference/grid";
import type { Attempt, Probe } from "../probe/probe.ts";
import { type Suite, someOf } from "./suite.ts";

const MAZES = 16;

/** Puts a new creature on each open cell of some mazes, and asks it whether it is at the exit. */
export async function survey(probe: Probe, suite: Suite): Promise<Attempt[]> {
  const mazes = [...someOf(suite.loops.slice(0, -1), MAZES), suite.handout, suite.corridor];
  const all = await probe.run("atExit", mazes);
  // Where Maze dies on some files, atExit was never asked.
  const asked = all.filter(({ loaded }) => loaded !== undefined);
  return asked.length > 0 ? asked : all;
}

/** The first cell at which the answer is not what the maze file says. */
export function firstWrongCell({ maze, answers = "" }: Attempt): Cell | undefined {
  const { width } = sizeOf(maze);
  const exit = maze.exit.row * width + maze.exit.col;
  const index = [...answers].findIndex((answer, each) => (answer === "1") !== (each === exit));
  return index < 0 ? undefined : { row: Math.floor(index / width), col: index % width };
}

export function answersRightly(surveys: Attempt[]): boolean {
  return surveys.every((each) => each.answers !== undefined && !firstWrongCell(each));
}
