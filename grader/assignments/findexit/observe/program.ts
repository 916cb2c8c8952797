import { loopCounters } from "#grader/build/endless-loop";
import type { Workbench } from "#grader/build/workbench";
import { Doubt } from "#grader/judging/check";
import { type BatchOptions, crashed, isCostly, type Run } from "#grader/sandbox/protocol";
import type { Executable } from "#grader/sandbox/run-batch";
import { isUnit, type Place, type Source } from "#grader/source/source";
import { hasExit, type Maze, mazeText } from "#reference/findexit/maze";
import type { Wording } from "#reference/findexit/output";
import { findSupply, runOnMazes, type Supply } from "../../shared/supply.ts";
import { areReferenceStates, statesIn } from "./read-output.ts";
import { verdictsIn } from "./read-verdict.ts";

export interface ProgramRun {
  maze: Maze;
  run: Run;
  /** The grids that it printed; undefined if there were too many to keep. */
  states?: string[];
  hasRightGrids: boolean;
  hasRightVerdict: boolean;
}

export interface Program {
  runs: ProgramRun[];
}

/** Runs that died again when the program was started afresh. A forked run has another stack than a real one. */
export interface Crashes {
  confirmed: ProgramRun[];
}

const STOP_AFTER = 3;
/** More than a loop over the largest maze makes, and too few to fill the output. */
const MAX_TURNS = 5000;
/** KEPT_OUTPUT in the runner, less a margin for bytes that are not text. */
const KEPT_OUTPUT = 120_000;

/** Runs the program as the course builds it, with nothing swapped in. */
export class ProgramRunner {
  constructor(
    private readonly bench: Workbench,
    readonly executable: Executable,
    private readonly wording: Wording,
    readonly supply: Supply,
  ) {}

  async run(mazes: Maze[], options: Partial<BatchOptions> = {}): Promise<ProgramRun[]> {
    const jobs = mazes.map((maze) => ({ maze: mazeText(maze) }));
    const runs = await runOnMazes(this.bench, this.executable, jobs, {
      stopAfter: STOP_AFTER,
      ...this.supply,
      ...options,
    });
    return mazes.flatMap((maze, index) => (runs[index] ? this.read(maze, runs[index]) : []));
  }

  async confirm(mazes: Maze[]): Promise<Crashes | Doubt> {
    const runs = await this.run(mazes, { realExec: true, stopAfter: 1 });
    const confirmed = runs.filter(({ run }) => crashed(run));
    const isCutShort = confirmed.length === 0 && runs.length < mazes.length;
    return isCutShort
      ? new Doubt("The submission's time ran out before a crash could be confirmed.")
      : { confirmed };
  }

  /** Finds how the program gets its maze, where main could not be watched. */
  async supplied(maze: Maze): Promise<ProgramRunner> {
    const attempt = async (supply: Supply): Promise<Run[]> =>
      (await this.run([maze], supply)).map(({ run }) => run);
    const supply = await findSupply(await attempt({}), async (each) => (await attempt(each))[0], this.supply);
    return new ProgramRunner(this.bench, this.executable, this.wording, supply);
  }

  /** The student's line at which a run died, or the loop in which it hung. */
  async placeOf(maze: Maze, died: Run, sources: Source[]): Promise<Partial<Place>> {
    if (!isCostly(died) || died.frames.length > 0) return this.bench.placeOf(this.executable, died, sources);
    const { splices, loopOf } = loopCounters(sources, MAX_TURNS);
    const stage = this.bench.stage(sources, splices);
    const objects: string[] = [];
    for (const unit of sources.filter(({ name }) => isUnit(name)))
      objects.push((await stage.compile(unit)).path);
    const { succeeded, path } = await stage.linkAsCourse(objects, ["-Wl,-z,muldefs"]);
    if (!succeeded) return {};
    const counting = new ProgramRunner(this.bench, { ...this.executable, path }, this.wording, this.supply);
    return loopOf((await counting.run([maze], { realExec: true }))[0]?.run) ?? {};
  }

  private read(maze: Maze, run: Run): ProgramRun {
    const states = run.output.length < KEPT_OUTPUT ? statesIn(run.output, maze) : undefined;
    return {
      maze,
      run,
      states,
      hasRightGrids: !crashed(run) && (!states || areReferenceStates(states, maze)),
      hasRightVerdict: verdictsIn(run.output.slice(-400), this.wording).has(
        hasExit(maze) ? "found" : "notFound",
      ),
    };
  }
}
