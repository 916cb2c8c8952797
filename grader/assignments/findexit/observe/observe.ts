import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import { Doubt, type Observed } from "#grader/judging/check";
import type { Submission } from "#grader/model/submission";
import { crashed } from "#grader/sandbox/protocol";
import { isGenerated } from "#grader/source/generated";
import { cutShortOn, unparsedIn } from "../../shared/basics.ts";
import type { Edition } from "../edition.ts";
import { partsOf } from "../parts/solution-parts.ts";
import { tracedBuild } from "../probe/build.ts";
import { Prober } from "../probe/prober.ts";
import { inOrder, type Suite } from "../suite.ts";
import { contradictionIn, flawlessRunsOf, suspectMazes } from "./compare.ts";
import type { Descent } from "./descent.ts";
import type { Observations } from "./observations.ts";
import { observePartsAlone, type PartsAlone } from "./parts-alone.ts";
import { ProgramRunner } from "./program.ts";

/** The observations, and the means to run the program again for evidence. */
export interface Observing {
  observations: Observed<Observations>;
  alone?: PartsAlone;
  runner?: ProgramRunner;
}

const UNFOLLOWED: Record<Exclude<Descent["kind"], "traced">, string> = {
  untraced: "The grader cannot tell which cell each call of the search is about.",
  loop: "The search makes no recursive move, so there were no calls to watch.",
  stuck: "The search never leaves the start, so there were no moves to watch.",
  stub: "The search is a stub.",
};

export async function observe(
  bench: Workbench,
  build: Build,
  submission: Submission,
  suite: Suite,
  edition: Edition,
): Promise<Observing> {
  const parts = partsOf(build.sources, edition);
  const plain = { mazeFile: edition.files.input };
  const traced = await tracedBuild(bench, build, parts, edition);
  const alone = traced && (await observePartsAlone(new Prober(bench, traced, plain), suite, plain));
  let runner: ProgramRunner | undefined;
  if (build.program?.succeeded) {
    const executable = { path: build.program.path, preload: await bench.toolchain.runner() };
    runner = new ProgramRunner(bench, executable, edition.wording, alone?.prober.supply ?? plain);
    if (!alone?.main && suite.named[0]) runner = await runner.supplied(suite.named[0]);
  }
  const runs = (await runner?.run(inOrder([...suite.sample, ...(alone ? suspectMazes(alone) : [])]))) ?? [];
  const crashes = await runner?.confirm(runs.filter(({ run }) => crashed(run)).map(({ maze }) => maze));

  const unseen = new Doubt(
    runner
      ? "The program is too unlike the handout's for the grader to watch this part."
      : "The code that this line is about does not build, so it could not be run.",
  );
  const kind = alone?.descent?.kind;
  // A loop is a loop, and a stub a stub, whatever the constructor does.
  const spoilt =
    alone?.spoiltMember && kind !== "loop" && kind !== "stub"
      ? new Doubt(
          `The search depends on ${alone.spoiltMember}, which comes from a constructor that misreads the file.`,
        )
      : undefined;
  const contradiction = alone && kind === "traced" ? (contradictionIn(alone, runs) ?? spoilt) : spoilt;
  const unfollowed = kind && kind !== "traced" ? new Doubt(UNFOLLOWED[kind]) : undefined;
  const isHandedIn = (name: string): boolean => submission.sources.some((file) => file.name === name);
  const observations = {
    unparsed: unparsedIn(build),
    cutShort: cutShortOn(bench),
    parts,
    handedIn: {
      names: [...submission.sources, ...submission.ignored].map((file) => file.name),
      sources: build.sources.filter((source) => isHandedIn(source.name) && !isGenerated(source)),
    },
    takesColumnFirst: alone?.takesColumnFirst ?? false,
    constructions: alone?.constructions.length
      ? { all: alone.constructions, counts: alone.layout.counts }
      : unseen,
    printings: alone?.printings.length ? alone.printings : unseen,
    descent: spoilt ?? alone?.descent ?? unseen,
    sites: traced?.sites ?? [],
    flags: contradiction ?? (alone?.descent ? alone.flags : unseen),
    searches: contradiction ?? unfollowed ?? (alone?.descent ? alone.searches : unseen),
    flagStart: alone?.flagStart ?? unseen,
    main: alone?.main ?? unseen,
    program: runs.length > 0 ? { runs } : unseen,
    crashes: crashes ?? unseen,
    flawlessRuns: alone ? flawlessRunsOf(alone, runs) : [],
  };
  return { observations, alone, runner };
}
