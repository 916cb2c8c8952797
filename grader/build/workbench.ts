import type { Rubric } from "../model/rubric.ts";
import type { Box } from "../sandbox/box.ts";
import type { BatchOptions, Job, Run } from "../sandbox/protocol.ts";
import { type Executable, runBatch } from "../sandbox/run-batch.ts";
import type { Place, Source } from "../source/source.ts";
import { type Splice, spliced } from "../source/splice.ts";
import { writeReadable } from "./compiler.ts";
import { includeSplices } from "./includes.ts";
import { Stage } from "./stage.ts";
import type { Toolchain } from "./toolchain.ts";

/** Builds and runs one submission, and keeps count of the CPU time that it has used. */
export class Workbench {
  /** True once a batch was cut short because the submission's time ran out. */
  exhausted = false;
  /** How many times a source has kept the compiler busy until it was stopped. */
  stalls = 0;
  /** False where the files need only compile, and so need no `main`. */
  links = true;
  /** True if a second processor is free for this submission. */
  hasSpareCore = (): boolean => false;
  /** The CPU time of its compiles and links. */
  compilerSeconds = 0;
  private turn: Promise<unknown> = Promise.resolve();
  private spentMs = 0;
  private stages = 0;

  constructor(
    readonly box: Box,
    readonly toolchain: Toolchain,
    /** A mend may add a build flag, which then holds for the probes too. */
    public rubric: Rubric,
  ) {}

  /** Starts a compile once the one before it has ended, so that a job keeps to one processor. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.hasSpareCore() ? work() : this.turn.then(work, work);
    this.turn = result;
    return result;
  }

  /** Copies sources into a new folder, with any splices, which must keep the line numbers. */
  stage(sources: Source[], splices = new Map<Source, Splice[]>()): Stage {
    const folder = this.box.makeFolder(`stage-${String(this.stages++).padStart(2, "0")}`);
    for (const source of sources) {
      const text = spliced(source.text, [...includeSplices(source, sources), ...(splices.get(source) ?? [])]);
      writeReadable(folder, source.name, Buffer.from(text, "latin1"));
    }
    return new Stage(this, folder, sources);
  }

  /** One run for each job; undefined for a job that was not reached. */
  async run(program: Executable, jobs: Job[], options: BatchOptions): Promise<(Run | undefined)[]> {
    if (jobs.length === 0) return [];
    const { limits } = this.rubric;
    const budgetMs = limits.submissionSeconds * 1000 - this.spentMs;
    const { forking, looping } = this.toolchain.speedups;
    const realExec = options.realExec || (!forking && program.preload !== undefined);
    const batch = await runBatch(
      this.box,
      program,
      jobs,
      { ...options, budgetMs, realExec, looping },
      limits,
    );
    this.spentMs += batch.cpuMs;
    this.exhausted ||= batch.exhausted;
    return batch.runs;
  }

  /** The student's line at which a run died, if the program was built with -g. */
  async placeOf(program: Executable, run: Run, sources: Source[]): Promise<Partial<Place>> {
    // Where a stack runs out is chance; the calls that filled it are not.
    const frames = run.limit === "stack" ? run.frames.slice(8).toSorted((a, b) => a - b) : run.frames;
    if (frames.length === 0) return {};
    const { stdout } = await this.box.execute({
      argv: ["addr2line", "--basenames", "-e", program.path, ...frames.map((frame) => frame.toString(16))],
      limits: ["--cpu=5"],
      access: "runs",
      temporaryMb: 1,
      wallSeconds: 300,
    });
    const places = Array.from(stdout.toString().matchAll(/^(.*):(\d+)/gm), ([, file, line]) => ({
      file,
      line: Number(line),
    }));
    return places.find(({ file }) => sources.some((source) => source.name === file)) ?? {};
  }
}
