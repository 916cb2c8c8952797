import type { Build } from "#grader/build/course-build";
import { MAX_SIDE } from "#reference/creature/maze";
import { Doubt, type Observed } from "../../../judging/check.ts";
import { cutShortOn } from "../../shared/basics.ts";
import { buildProbe } from "../probe/build-probe.ts";
import type { Probe, Task } from "../probe/probe.ts";
import { type Correction, endHooks, localHooks, silentPrinter } from "../probe/splices.ts";
import { EDGE_CASES } from "./edge-cases.ts";
import { measureNesting } from "./nesting.ts";
import type { SearchObservations } from "./observations.ts";
import { sanitize } from "./sanitized.ts";
import { isSolved, search, solvable, withCorrection } from "./searches.ts";
import type { Suite } from "./suite.ts";
import { findUnset } from "./unset.ts";

/** The probe that did each task, for running it again on other mazes. */
export type Probes = Partial<Record<Task, Probe>>;

/** `atExit` takes the place of a faulty one, if the search is the better for it. */
export async function observeSearch(
  own: Probe,
  build: Build,
  suite: Suite,
  atExit: Correction | undefined,
): Promise<Observed<SearchObservations> & { probes: Probes }> {
  const corrected = await withCorrection(await search(own, suite), atExit, build, suite);
  // Drawing the largest maze at every step is no mistake, but it can pass the limit on time.
  const isSlow = Object.values(corrected.searches)
    .flat()
    .some(({ maze, run }) => run.limit === "cpu" && maze.rows.length === MAX_SIDE);
  const first = await withCorrection(
    corrected,
    isSlow ? silentPrinter(own.setup.parts) : undefined,
    build,
    suite,
  );
  const { bench, setup } = first.probe;
  // One build serves the sanitizers, the hooks and the count of calls.
  const hooks = [...localHooks(setup.parts), ...endHooks(setup.parts)];
  const checking = { sanitized: true, countsCalls: true };
  const hooked = await buildProbe(bench, build, setup, { ...checking, hooks });
  const checked = hooked ?? (hooks.length > 0 ? await buildProbe(bench, build, setup, checking) : undefined);
  const sanitized = checked && (await sanitize(checked, first.searches));
  const unset =
    sanitized && (await findUnset(first.probe, checked, sanitized, hooked ? setup.parts.locals : []));

  const zeroed = unset?.local && {
    hooks: localHooks(setup.parts),
    task: `start ${unset.local.name} at 0 or false`,
  };
  const { probe, searches } = await withCorrection(first, zeroed, build, suite);

  let nesting = checked && (await measureNesting(checked, suite.handout));
  if (!nesting || nesting.wasStopped) {
    const counting = await buildProbe(bench, build, probe.setup, { countsCalls: true });
    nesting = counting && (await measureNesting(counting, suite.handout));
  }
  const edgeCases = solvable(searches).every(isSolved)
    ? await probe.run("solve", [...EDGE_CASES.keys()])
    : [];
  // If the time ran out, the runs that would have shown recursion may never have been made.
  const unmeasured = nesting?.followsSearch ? undefined : cutShortOn(bench);
  return {
    searches,
    canPrintMaze: probe.can("print_maze"),
    sanitized: sanitized ?? new Doubt("The classes could not be built with the sanitizers."),
    unset,
    nesting: unmeasured ?? nesting ?? new Doubt("The classes could not be built to count their calls."),
    edgeCases: edgeCases.map((each) => ({ ...each, oddity: EDGE_CASES.get(each.maze) ?? "" })),
    probes: { solve: probe, sanitize: checked, nesting: checked },
  };
}

export function unsearched(why: Doubt): Observed<SearchObservations> {
  return { searches: why, canPrintMaze: why, sanitized: why, unset: why, nesting: why, edgeCases: why };
}
