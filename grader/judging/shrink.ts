import type { Arbitrary } from "fast-check";

const MAX_ROUNDS = 16;
const BATCH = 48;

export interface Failure<Maze> {
  maze: Maze;
}

/**
 * Trades a failure for one on a smaller maze for as long as it can. It changes evidence, never a verdict.
 * fast-check's own loop would start the sandbox for each candidate, so they are run in batches here.
 */
export async function shrunk<Maze, Found extends Failure<Maze>>(
  failure: Found,
  arbitrary: Arbitrary<Maze>,
  firstFailure: (candidates: Maze[]) => Promise<Found | undefined>,
): Promise<Found> {
  let smallest = failure;
  let candidates = candidatesFor(smallest.maze, arbitrary);
  for (let round = 0; round < MAX_ROUNDS && candidates.length > 0; round++) {
    const smaller = await firstFailure(candidates.splice(0, BATCH));
    if (!smaller) continue;
    smallest = smaller;
    candidates = candidatesFor(smallest.maze, arbitrary);
  }
  return smallest;
}

function candidatesFor<Maze>(maze: Maze, arbitrary: Arbitrary<Maze>): Maze[] {
  return Array.from(arbitrary.shrink(maze, undefined), (candidate) => candidate.value);
}
