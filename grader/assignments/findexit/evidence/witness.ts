import { isDeepStrictEqual } from "node:util";
import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import { Evidence } from "#grader/model/evidence";
import { crashed } from "#grader/sandbox/protocol";
import { type Maze, mazeText } from "#reference/findexit/maze";
import { STOCK_RULES } from "#reference/findexit/rules";
import type { Witness } from "../../../judging/judge.ts";
import { DEFAULT_MAZE_FILE } from "../../shared/supply.ts";
import type { Found } from "../checks/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import type { ProgramRun } from "../observe/program.ts";
import { commandsFor } from "./commands.ts";
import { searchEvidence } from "./search-evidence.ts";
import { smallest } from "./smallest.ts";

/** How many mazes the student's own program is tried on, to find one on which it shows a fault. */
const MAX_TRIES = 24;

/** Shows each fault on the smallest maze on which the student's own program shows it. */
export function witnessOf(
  observing: Observing,
  bench: Workbench,
  build: Build,
  edition: Edition,
): Witness<Observations, Found> {
  const { runner } = observing;
  return async (faults, recheck) => {
    const [first] = faults;
    if (!first.on) return Evidence.parse(first);
    const realRunsOn = async (mazes: Maze[]): Promise<ProgramRun[]> =>
      first.on?.seenIn === "crashes" ? [] : ((await runner?.run(mazes, { stopAfter: 1 })) ?? []);
    // Only running the program tells whether a fault of the constructor or of Print reaches its output.
    const candidates = first.isVisible === undefined ? faults.slice(0, MAX_TRIES) : [first];
    const tried = await realRunsOn(candidates.flatMap(({ on }) => on?.maze ?? []));
    const telling = tried.find(goesWrong);
    const chosen = candidates.find(({ on }) => on?.maze === telling?.maze) ?? first;

    const small = await smallest(chosen, recheck, observing);
    const runOn = async (maze: Maze): Promise<ProgramRun | undefined> =>
      tried.find((each) => each.maze === maze) ?? (await realRunsOn([maze]))[0];
    const smallRun = small && (await runOn(small.maze));
    const [fault, real] =
      small && (!telling || (smallRun && goesWrong(smallRun))) ? [small.fault, smallRun] : [chosen, telling];
    const maze = fault.on?.maze ?? first.on.maze;
    const isVisible =
      !real || (fault.isVisible ?? (goesWrong(real) || ["program", "main"].includes(first.on.seenIn)));
    return Evidence.parse({
      pictures: fault.on?.seenIn === "main" ? undefined : { expected: { rows: [...maze.rows] } },
      ...fault,
      ...(await searchEvidence(fault, real, recheck, observing, edition)),
      ...(runner && small?.died && (await bench.placeOf(runner.executable, small.died.run, build.sources))),
      maze: mazeText(maze),
      mazeFile: edition.files.input === DEFAULT_MAZE_FILE ? undefined : edition.files.input,
      symbols: isDeepStrictEqual(edition.rules.symbols, STOCK_RULES.symbols)
        ? undefined
        : edition.rules.symbols,
      reproduce: runner && commandsFor(build, bench.rubric, runner.supply, isVisible ? undefined : fault),
    });
  };
}

function goesWrong({ run, hasRightGrids, hasRightVerdict }: ProgramRun): boolean {
  return crashed(run) || !hasRightGrids || !hasRightVerdict;
}
