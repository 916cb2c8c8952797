import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import { definesMain, type Source } from "#grader/source/source";
import { Doubt, ifSeen, type Observed } from "../../../judging/check.ts";
import { cutShortOn, unparsedIn } from "../../shared/basics.ts";
import type { Edition } from "../edition.ts";
import { partsOf } from "../parts/solution-parts.ts";
import type { Ability } from "../probe/adapter.ts";
import { buildProbe } from "../probe/build-probe.ts";
import type { Probe } from "../probe/probe.ts";
import { correctAtExit } from "../probe/splices.ts";
import { survey } from "./at-exit.ts";
import { loadAll } from "./loads.ts";
import { locate } from "./locations.ts";
import type { Observations } from "./observations.ts";
import { observeSearch, type Probes, unsearched } from "./observe-search.ts";
import type { Suite } from "./suite.ts";
import { withTraits } from "./traits.ts";

/** Builds and runs the classes. The probes come along, to make evidence with. */
export async function observe(
  bench: Workbench,
  build: Build,
  suite: Suite,
  { handout, symbols }: Edition,
): Promise<{ observations: Observed<Observations>; probes: Probes }> {
  const parts = partsOf(build.sources, { handout });
  const declared = { parts, rubric: bench.rubric, symbols };
  const built = await buildProbe(bench, build, declared);
  const probe = built && (await withTraits(built, suite));
  const doubt = new Doubt(
    probe || build.program?.succeeded
      ? "The classes are too unlike the handout's for the grader to call this part."
      : "The classes do not build, so they could not be run.",
  );
  const using = async <Seen>(
    abilities: Ability[],
    work: (able: Probe) => Promise<Seen>,
  ): Promise<Seen | Doubt> => (probe?.can(...abilities) ? work(probe) : doubt);

  const loads = await using(["load"], (able) => loadAll(able, suite));
  const surveys = await using(["load", "place", "at_exit"], (able) => survey(able, suite));
  const locations = await using(["place", "print_location"], (able) => locate(able, suite));
  const isAtExitOdd = ifSeen(surveys)?.some(({ answers, surprise }) => answers === undefined || surprise);
  const mend = isAtExitOdd ? correctAtExit(parts) : undefined;
  const searched = await using(["load", "place", "solve"], (able) => observeSearch(able, build, suite, mend));
  const { probes = {}, ...search } = ifSeen(searched) ?? { ...unsearched(doubt), probes: undefined };
  const setup = probe?.setup ?? declared;
  const basics = { unparsed: unparsedIn(withoutMain(build)), cutShort: cutShortOn(bench) };
  return { observations: { ...basics, parts, build, setup, loads, surveys, locations, ...search }, probes };
}

/** A main that does not build hides nothing of the classes. */
function withoutMain(build: Build): Build {
  const isKept = (each: Source): boolean => !definesMain(each) || each.functions.some(({ owner }) => owner);
  const objects = new Map([...build.objects].filter(([unit]) => isKept(unit)));
  return { ...build, objects, sources: build.sources.filter(isKept) };
}
