import type { Workbench } from "#grader/build/workbench";
import { explainCrash } from "#grader/sandbox/explain";
import { crashed, type Run, type Supply } from "#grader/sandbox/protocol";
import type { Executable } from "#grader/sandbox/run-batch";
import { type Maze, mazeText } from "#reference/creature/maze";
import type { Ability } from "./adapter.ts";
import { type Anatomy, takes } from "./anatomy.ts";

/** The letters of `Task` in probe/probe.cpp. */
const TASKS = { solve: "s", sanitize: "z", load: "l", atExit: "a", location: "w" };
export type Task = keyof typeof TASKS;

type Kind =
  | "loaded"
  | "path"
  | "depth"
  | "picture"
  | "exitRow"
  | "exitColumn"
  | "clear"
  | "answers"
  | "location"
  | "elsewhere"
  | "done";

/** One task on one maze. A record is missing if the run never got that far. */
export interface Attempt extends Partial<Record<Kind, string>> {
  maze: Maze;
  run: Run;
}

const CRASHES_TO_STOP = 12;

/** The student's classes, linked with our probe. Results come by the trace, never from what is printed. */
export class Driver {
  /** What was learnt of this student's classes by running them. */
  fit = { supply: {} as Supply, loadsHandout: false, swapsStart: false, skipsPicture: false };

  constructor(
    readonly bench: Workbench,
    readonly program: Executable & { sanitized: boolean },
    readonly anatomy: Anatomy,
    private readonly abilities: Set<Ability>,
  ) {}

  can(...abilities: Ability[]): boolean {
    return abilities.every((ability) => this.abilities.has(ability));
  }

  /** `fill` is the byte that new objects hold. */
  async run(task: Task, mazes: Maze[], fill = 0): Promise<Attempt[]> {
    return (await this.runLists(task, [mazes], fill)).flat();
  }

  /** A hang, or many crashes, ends one list early, and no other. */
  async runLists(task: Task, lists: Maze[][], fill = 0): Promise<Attempt[][]> {
    const { construct, mazeClass } = this.anatomy;
    const needsMaze = task !== "location" || (!!construct && takes(construct, mazeClass));
    const switches = [needsMaze, this.fit.swapsStart, this.fit.skipsPicture].map(Number);
    const jobs = lists.flatMap((mazes, group) =>
      mazes.map((maze) => ({
        maze: mazeText(maze),
        order: [TASKS[task], maze.start.row, maze.start.col, fill, ...switches].join(" "),
        group,
      })),
    );
    const { sanitized } = this.program;
    const options = { ...this.fit.supply, sanitized, stopAfter: sanitized ? 2 : CRASHES_TO_STOP };
    const runs = (await this.bench.run(this.program, jobs, options)).values();
    return lists.map((mazes) =>
      mazes.flatMap((maze) => {
        const run = runs.next().value;
        return run ? { ...recordsIn(run.trace), maze, run } : [];
      }),
    );
  }

  /** How a run ended before its task was done. It goes on from "The program". */
  explain({ run }: Attempt): { mistake: string; did: string } {
    return crashed(run)
      ? explainCrash(run, this.bench.rubric.limits)
      : { mistake: "calls exit", did: `called exit(${run.exitCode})` };
  }
}

function recordsIn(trace: Buffer): Partial<Record<Kind, string>> {
  const records = new Map<string, string>();
  for (let from = 0, end = trace.indexOf(10); end >= 0; end = trace.indexOf(10, from)) {
    const [kind = "", length] = trace.toString("latin1", from, end).split(" ");
    from = end + 1 + Math.abs(Number(length) || 0);
    records.set(kind, trace.toString("utf8", end + 1, from));
  }
  return Object.fromEntries(records);
}
