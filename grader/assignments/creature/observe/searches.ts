import type { Build } from "#grader/build/course-build";
import { checkPath } from "#reference/creature/check-path";
import type { Shape } from "#reference/creature/routes";
import { buildProbe } from "../probe/build-probe.ts";
import type { Attempt, Probe } from "../probe/probe.ts";
import type { Mend } from "../probe/splices.ts";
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

/** The search of a mended copy, if that gets more mazes right. */
export async function withMend(
  own: Searched,
  mend: Mend | undefined,
  build: Build,
  suite: Suite,
): Promise<Searched> {
  const { bench, setup } = own.probe;
  const right = rightCount(own.searches);
  if (!mend || setup.mend || right === listsOf(suite).flat().length) return own;
  const probe = await buildProbe(bench, build, { ...setup, mend });
  const mended = probe && (await search(probe, suite));
  return mended && rightCount(mended.searches) > right ? mended : own;
}

export function solvable(searches: Searches): Attempt[] {
  return [...searches["no-loop"], ...searches.loops];
}

export function isSolved({ maze, path }: Attempt): boolean {
  return path !== undefined && !checkPath(maze, path).fault;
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
