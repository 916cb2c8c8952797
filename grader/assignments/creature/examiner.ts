import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import type { Examination } from "#grader/model/examination";
import { forLines, review, skipped } from "#grader/model/finding";
import type { MazeFile } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import { oddities } from "#grader/sandbox/explain";
import type { Examiner } from "../assignment.ts";
import { anatomyOf } from "./anatomy.ts";
import { buildDriver } from "./build-driver.ts";
import { atExit } from "./checks/at-exit.ts";
import { documented } from "./checks/documented.ts";
import { creatureInterface } from "./checks/interface.ts";
import { printsLocation } from "./checks/prints-location.ts";
import { recursion } from "./checks/recursion.ts";
import { warnings } from "./checks/warnings.ts";
import { fitDriver } from "./fit.ts";
import { isUntouched } from "./idle.ts";
import { PATH_LINES } from "./judge-paths.ts";
import { judgeSearch, judgeStub, rebuilt } from "./judge-search.ts";
import { Settings } from "./settings.ts";
import { type Suite, suiteOf } from "./suite.ts";

const RUN_LINES = [...PATH_LINES, "marks", "at-exit", "prints-location", "memory"];

export function examiner(rubric: Rubric, instructorMazes: MazeFile[]): Examiner {
  const suite = suiteOf(rubric, instructorMazes);
  const settings = Settings.parse(rubric.settings);
  return {
    runLines: RUN_LINES,
    isUntouched: (sources) => isUntouched(anatomyOf(sources)),
    judge: (bench, build) => judge(bench, build, suite, settings),
  };
}

async function judge(bench: Workbench, build: Build, suite: Suite, settings: Settings): Promise<Examination> {
  const anatomy = anatomyOf(build.sources);
  const driver = await buildDriver(bench, build, anatomy);
  if (driver) await fitDriver(driver, suite);
  const canSolve = driver?.can("load", "place", "solve") ?? false;
  const depthOnCorridor = async (): Promise<number> => {
    const counting =
      driver && canSolve && (await rebuilt(driver, build, { dialect: ["-finstrument-functions"] }));
    return counting ? Number((await counting.run("solve", [suite.corridor]))[0]?.depth) : 0;
  };
  const unjudged = review(
    driver || build.program?.succeeded
      ? "The classes are too unlike the handout's for the grader to call this part."
      : "The classes do not build, so they could not be run.",
  );
  const parts = {
    "at-exit": (await atExit(anatomy, driver, suite)) ?? unjudged,
    "prints-location": (await printsLocation(anatomy, driver, suite)) ?? unjudged,
    recursion: (await recursion(anatomy, depthOnCorridor)) ?? unjudged,
    interface: creatureInterface(anatomy, driver?.fit.swapsStart),
    warnings: warnings(build, anatomy, bench.rubric),
    documented: documented(anatomy),
  };
  const hasFaultyAtExit = parts["at-exit"].verdict === "fail";
  const search =
    driver && canSolve ? await judgeSearch(driver, { build, suite, settings, hasFaultyAtExit }) : undefined;
  const attempts = Object.values(search?.searches.attempts ?? {}).flat();
  return {
    findings: {
      ...forLines(RUN_LINES, unjudged),
      "edge-cases": skipped("The classes could not be run."),
      ...parts,
      ...search?.findings,
      ...judgeStub(anatomy),
    },
    mazesRun: attempts.length,
    notes: oddities(attempts.map(({ run }) => run)),
  };
}
