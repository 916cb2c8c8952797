import type { Workbench } from "#grader/build/workbench";
import type { Run } from "#grader/sandbox/protocol";
import { type MazeJob, runOnMazes, type Supply } from "../../shared/supply.ts";
import type { Traced } from "./build.ts";

/** A job, and how to read its run. */
export interface Trial<Seen> {
  job: MazeJob;
  read(run: Run): Seen | undefined;
}

/** Crashes of a probe are cheap, and the mazes after them still tell much. */
const STOP_AFTER = 60;

/** Runs the parts of the traced copy. */
export class Prober {
  constructor(
    private readonly bench: Workbench,
    readonly traced: Traced,
    readonly supply: Supply,
  ) {}

  withSupply(supply: Supply): Prober {
    return new Prober(this.bench, this.traced, supply);
  }

  /** Runs several lists of trials in one batch, and gives what each list showed. */
  async run<Seen extends unknown[]>(
    ...lists: { [Index in keyof Seen]: Trial<Seen[Index]>[] }
  ): Promise<{ [Index in keyof Seen]: Seen[Index][] }> {
    const jobs = lists.flatMap((list) => list.map((trial) => trial.job));
    const options = { ...this.supply, stopAfter: STOP_AFTER };
    const runs = (await runOnMazes(this.bench, this.traced.program, jobs, options)).values();
    const seen = lists.map((list) =>
      list.flatMap((trial) => {
        const run = runs.next().value;
        return (run && trial.read(run)) ?? [];
      }),
    );
    return seen as { [Index in keyof Seen]: Seen[Index][] };
  }
}
