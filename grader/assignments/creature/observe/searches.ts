import type { Build } from "#grader/build/course-build";
import { checkPath } from "#reference/creature/check-path";
import type { Maze } from "#reference/creature/maze";
import type { Shape } from "#reference/creature/routes";
import { type Solution, solve } from "#reference/creature/solve";
import { buildProbe } from "../probe/build-probe.ts";
import type { Attempt, Probe } from "../probe/probe.ts";
import type { Correction } from "../probe/splices.ts";
import { listsOf, type Suite } from "./suite.ts";

/** What solve did on the handout's maze, and on the mazes of each shape. */
export type Searches = Record<Shape | "handout", Attempt[]>;

export interface Searched {
  probe: Probe;
  searches: Searches;
}

export async function search(probe: Probe, suite: Suite): Promise<Searched> {
  const [handout = [], plain = [], loops = [], closed = []] = await probe.runLists("solve", listsOf(suite));
  return { probe, searches: { handout, "no-loop": plain, loops, "no-route": closed } };
}

/** The search of a corrected copy, if that gets more mazes right. */
export async function withCorrection(
  own: Searched,
  correction: Correction | undefined,
  build: Build,
  suite: Suite,
): Promise<Searched> {
  const { bench, setup } = own.probe;
  const right = rightCount(own.searches);
  if (!correction || setup.correction || right === listsOf(suite).flat().length) return own;
  const probe = await buildProbe(bench, build, { ...setup, correction });
  const corrected = probe && (await search(probe, suite));
  return corrected && rightCount(corrected.searches) > right ? corrected : own;
}

export function solvable(searches: Searches): Attempt[] {
  return [...searches["no-loop"], ...searches.loops];
}

const solutions = new WeakMap<Maze, Solution>();

/** The reference's solution in its default order, worked out once for the class. */
export function referenceOn(maze: Maze): Solution {
  if (!solutions.has(maze)) solutions.set(maze, solve(maze));
  return solutions.get(maze) as Solution;
}

export function isSolved({ maze, path }: Attempt): boolean {
  return path !== undefined && (path === referenceOn(maze).path || !checkPath(maze, path).fault);
}

export function readsAsPath(answer: string): boolean {
  return /^[NESW]+$/.test(answer);
}

/** The answer that solve gives whatever the maze, if it has only one. */
export function onlyAnswer(searches: Searches): string | undefined {
  const [first, ...others] = Object.values(searches).flat();
  return others.length > 0 && others.every(({ path }) => path === first?.path) ? first?.path : undefined;
}

function rightCount(searches: Searches): number {
  const refusals = searches["no-route"].filter(({ path }) => path !== undefined && !readsAsPath(path));
  return [...searches.handout, ...solvable(searches)].filter(isSolved).length + refusals.length;
}
