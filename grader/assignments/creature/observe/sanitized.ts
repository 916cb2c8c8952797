import type { Definition } from "#grader/source/calls";
import type { Maze } from "#reference/creature/maze";
import type { Attempt, Probe } from "../probe/probe.ts";
import { type Searches, solvable } from "./searches.ts";

/** The searches again, with the sanitizers and the hooks. */
export interface Sanitized {
  solvable: Attempt[];
  noRoute: Attempt[];
}

export async function sanitize(probe: Probe, searches: Searches): Promise<Sanitized> {
  // A hang or an endless recursion would only happen again.
  const ended = (attempts: Attempt[]): Maze[] =>
    attempts
      .filter(({ run, path, loaded }) => !run.limit || path !== undefined || loaded === undefined)
      .map(({ maze }) => maze);
  const skipsPicture = solvable(searches).some(({ run, path }) => run.limit && path !== undefined);
  const lists = [solvable(searches), searches["no-route"]].map(ended);
  const [open = [], closed = []] = await probe.runLists("sanitize", lists, { skipsPicture });
  return { solvable: open, noRoute: closed };
}

/** The functions that reached their end without returning the value they must. */
export function fellOff({ fell = "", setup }: Attempt): Definition[] {
  return setup.parts.openEnded.filter((_, index) => fell[index] === "1");
}

/** The function that returned no string on this maze. Where crashes ended the batch sooner, one that never did. */
export function fallenOn({ maze }: Attempt, sanitized: Sanitized | undefined): Definition | undefined {
  const all = sanitized?.solvable ?? [];
  const own = all.filter((each) => each.maze === maze);
  const [first = [], ...others] = (own.length > 0 ? own : all).map(fellOff);
  return first.find((each) => each.returns.base === "string" && others.every((fell) => fell.includes(each)));
}
