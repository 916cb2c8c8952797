import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import { type Finding, fail, type Note, pass, review } from "#grader/model/finding";
import { explainCrash } from "#grader/sandbox/explain";
import { type BatchOptions, crashed, isCostly, type Run, type Supply } from "#grader/sandbox/protocol";
import type { Executable } from "#grader/sandbox/run-batch";
import { type Maze, mazeText } from "#reference/findexit/maze";
import { canonicalOutput, type Wording } from "#reference/findexit/output";
import { excerpt } from "../shared/excerpt.ts";
import { smallest } from "./smallest.ts";

export interface ProgramRun {
  maze: Maze;
  run: Run;
}

const STOP_AFTER = 3;

/** The program as the course builds it, with nothing swapped in. */
export class Program {
  constructor(
    private readonly bench: Workbench,
    private readonly build: Build,
    private readonly executable: Executable,
    public supply: Supply,
  ) {}

  async run(mazes: Maze[], options: Partial<BatchOptions> = {}): Promise<ProgramRun[]> {
    const jobs = mazes.map((maze) => ({ maze: mazeText(maze) }));
    const runs = await this.bench.run(this.executable, jobs, {
      stopAfter: STOP_AFTER,
      ...this.supply,
      ...options,
    });
    return mazes.flatMap((maze, index) => (runs[index] ? { maze, run: runs[index] } : []));
  }

  /** The line `crash`. A forked run has another stack than a real one, so only a real start can fail it. */
  async crash(runs: ProgramRun[], wording: Wording): Promise<Finding> {
    const suspects = runs.filter(({ run }) => crashed(run)).map(({ maze }) => maze);
    const confirm = (mazes: Maze[]): Promise<ProgramRun[]> =>
      this.run(mazes, { realExec: true, stopAfter: 1 });
    const confirmed = await confirm(suspects);
    const first = confirmed.find(({ run }) => crashed(run));
    if (!first) {
      if (confirmed.length < suspects.length)
        return review("The submission's time ran out before a crash could be confirmed.");
      return pass(exitStatusNotes(runs));
    }
    const last = isCostly(first.run) ? first : await smallest(first, ({ run }) => crashed(run), confirm);
    const { mistake, did } = explainCrash(last.run, this.bench.rubric.limits);
    return fail({
      mistake,
      message: `On this legal maze the program ${did}.`,
      ...(await this.bench.placeOf(this.executable, last.run, this.build.sources)),
      maze: mazeText(last.maze),
      pictures: { expected: { rows: [...last.maze.rows] } },
      expected: canonicalOutput(last.maze, wording),
      // How far a program gets before it is stopped depends on the host, so only the start is kept.
      actual: excerpt(last.run.output, last.run.limit ? 400 : undefined),
      log: last.run.limit
        ? undefined
        : excerpt(last.run.errors, 2000).replace(/^program-\d+: /gm, "") || undefined,
    });
  }
}

function exitStatusNotes(runs: ProgramRun[]): Note[] {
  const odd = runs.find(({ run }) => run.exitCode !== 0);
  if (!odd) return [];
  return [
    {
      message: `The program ends with exit status ${odd.run.exitCode}, not 0.`,
      maze: mazeText(odd.maze),
      strict: "exit-status",
    },
  ];
}
