import type { Fault } from "#grader/model/finding";
import { mazeArbitrary } from "#reference/findexit/generate";
import { hasExit, type Maze, sizeOf } from "#reference/findexit/maze";
import { SMALL_CELLS } from "#reference/findexit/small-mazes";
import { shrunk } from "../shared/shrink.ts";

type Observe<Seen> = (mazes: Maze[]) => Promise<Seen[]>;

/** The fault on the smallest maze that shows it. What was seen comes smallest first. */
export async function smallestFault<Seen extends { maze: Maze }>(
  seen: Seen[],
  check: (seen: Seen) => Fault | undefined,
  observe: Observe<Seen>,
): Promise<Fault | undefined> {
  const isFailure = (each: Seen): boolean => check(each) !== undefined;
  const first = seen.find(isFailure);
  if (!first) return undefined;
  const { height, width } = sizeOf(first.maze);
  // Among mazes that small, the suite has already found the smallest.
  return check(height * width <= SMALL_CELLS ? first : await smallest(first, isFailure, observe));
}

export function smallest<Seen extends { maze: Maze }>(
  failure: Seen,
  isFailure: (seen: Seen) => boolean,
  observe: Observe<Seen>,
): Promise<Seen> {
  const arbitrary = mazeArbitrary({ ...sizeOf(failure.maze), hasExit: hasExit(failure.maze) });
  return shrunk(failure, arbitrary, async (mazes) => (await observe(mazes)).find(isFailure));
}
