import type { Workbench } from "#grader/build/workbench";
import { crashed, type Run } from "#grader/sandbox/protocol";
import type { Maze } from "#reference/findexit/maze";
import { type MazeJob, runOnMazes, type Supply } from "../../shared/supply.ts";
import type { Traced } from "./build.ts";
import { readOnce } from "./known-traces.ts";

/** A job, and how to read its run. */
export interface Trial<Seen> {
  job: MazeJob;
  /** Set if a run that ends well tells nothing but its trace. What is read from it is then shared by the class. */
  shares?: { maze: Maze; reading: string };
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
    const { digests } = this.bench.toolchain.speedups;
    const seen = lists.map((list) =>
      list.flatMap(({ shares, read }) => {
        const run = runs.next().value;
        if (!run) return [];
        const isShared = digests && shares && !crashed(run);
        return (
          (isShared ? readOnce(shares.maze, shares.reading, run.trace, () => read(run)) : read(run)) ?? []
        );
      }),
    );
    return seen as { [Index in keyof Seen]: Seen[Index][] };
  }
}
