import type { Workbench } from "../../build/workbench.ts";
import type { Input } from "../../sandbox/input.ts";
import { type BatchOptions, isCostly, type Run } from "../../sandbox/protocol.ts";
import type { Executable } from "../../sandbox/run-batch.ts";
import type { Case } from "./own-tests.ts";

/** A program that is ready to be run on cases. */
export interface Subject {
  bench: Workbench;
  program: Executable;
  data: Input["files"];
}

export interface Trial<Tried extends Case = Case> {
  tried: Tried;
  run: Run;
}

export interface RunOptions extends Omit<BatchOptions, "stopAfter"> {
  /** Goes on after a hang, for as long as the submission has time. */
  runsAll?: boolean;
}

/** The runs of the first cases: all of them, or those up to a hang, or those that there was time for. */
export async function runCases<Tried extends Case>(
  { bench, program, data }: Subject,
  cases: Tried[],
  { runsAll, ...options }: RunOptions = {},
): Promise<Trial<Tried>[]> {
  const trials: Trial<Tried>[] = [];
  // A batch also ends when the room for its output is full.
  while (trials.length < cases.length) {
    const rest = cases.slice(trials.length);
    const jobs = rest.map(({ input }) => ({ ...input, files: { ...data, ...input.files } }));
    const runs = await bench.run(program, jobs, { wholeOutput: true, ...options, stopAfter: jobs.length });
    const done = rest.flatMap((tried, at) => (runs[at] ? { tried, run: runs[at] } : []));
    trials.push(...done);
    if (done.length === 0 || (!runsAll && done.some(({ run }) => isCostly(run)))) break;
  }
  return trials;
}
