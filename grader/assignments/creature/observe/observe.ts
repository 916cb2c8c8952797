import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import { definesMain, type Source } from "#grader/source/source";
import { Doubt, type Observed } from "../../../judging/check.ts";
import { cutShortOn, unparsedIn } from "../../shared/basics.ts";
import type { Edition } from "../edition.ts";
import { partsOf } from "../parts/solution-parts.ts";
import { buildProbe } from "../probe/build-probe.ts";
import { correctAtExit } from "../probe/splices.ts";
import { answersRightly } from "./at-exit.ts";
import { fittedToMaze } from "./fit-maze.ts";
import { loadAll } from "./loads.ts";
import type { Observations } from "./observations.ts";
import { observeSearch, type Probes, unsearched } from "./observe-search.ts";
import { observePlacing } from "./placing.ts";
import type { Suite } from "./suite.ts";

/** Builds and runs the classes. The probes come along, to make evidence with. */
export async function observe(
  bench: Workbench,
  build: Build,
  suite: Suite,
  edition: Edition,
): Promise<{ observations: Observed<Observations>; probes: Probes }> {
  const parts = partsOf(build.sources, edition);
  const declared = { parts, rubric: bench.rubric, symbols: edition.symbols };
  const built = await buildProbe(bench, build, declared);
  const { probe, surveys, locations } = built
    ? await observePlacing(await fittedToMaze(built, build, suite.handout), suite)
    : {};
  const doubt = new Doubt(
    probe || build.succeeded
      ? "The classes are too unlike the handout's for the grader to call this part."
      : "The classes do not build, so they could not be run.",
  );
  const loads = probe?.can("load") ? await loadAll(probe, suite) : doubt;
  const correction = surveys && !answersRightly(surveys) ? correctAtExit(parts) : undefined;
  const { probes, ...search } = probe?.can("load", "place", "solve")
    ? await observeSearch(probe, build, suite, correction)
    : { ...unsearched(doubt), probes: {} };
  const observations = {
    unparsed: unparsedIn(withoutMain(build)),
    cutShort: cutShortOn(bench),
    parts,
    build,
    setup: probe?.setup ?? declared,
    loads,
    surveys: surveys ?? doubt,
    locations: locations ?? doubt,
    ...search,
  };
  return { observations, probes: { ...probes, atExit: probe, location: probe } };
}

/** An error in main's file does not make the classes' declarations doubtful. */
function withoutMain(build: Build): Build {
  const isKept = (each: Source): boolean => !definesMain(each) || each.functions.some(({ owner }) => owner);
  const objects = new Map([...build.objects].filter(([unit]) => isKept(unit)));
  return { ...build, objects, sources: build.sources.filter(isKept) };
}
