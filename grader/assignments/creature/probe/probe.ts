import type { Workbench } from "#grader/build/workbench";
import type { Rubric } from "#grader/model/rubric";
import { type Explanation, explainCrash } from "#grader/sandbox/explain";
import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, mazeText, type Symbols } from "#reference/creature/maze";
import { takes } from "../../shared/parts.ts";
import { runOnMazes, type Supply } from "../../shared/supply.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Ability } from "./adapter.ts";
import { type Digest, digestOf, oncePerDigest } from "./digests.ts";
import type { Correction } from "./splices.ts";

/** The letters of `Task` in probe.cpp. */
const TASKS = { solve: "s", sanitize: "z", nesting: "n", load: "l", atExit: "a", location: "w" };
export type Task = keyof typeof TASKS;

type Entry =
  | "loaded"
  | "path"
  | "picture"
  | "done"
  | "exitRow"
  | "exitColumn"
  | "clear"
  | "asked"
  | "answers"
  | "location"
  | "elsewhere"
  | "fell"
  | "nesting"
  | "endless";

export type Order = "row first" | "column first";

/** How the student's classes are built and called. */
export interface Setup {
  parts: SolutionParts;
  rubric: Rubric;
  symbols: Symbols;
  supply?: Supply;
  hasWindowsLineEnds?: boolean;
  /** How the constructor takes the start. If that is unknown, it is given the row first. */
  order?: Order | "unknown";
  /** The classes use something that only main's file defines. */
  needsMain?: boolean;
  correction?: Correction;
}

/** One task on one maze. A record is missing if the run never got that far. */
export interface Attempt extends Partial<Record<Entry, string>> {
  task: Task;
  maze: Maze;
  setup: Setup;
  run: Run;
  digest: Digest;
}

export interface RunOptions {
  /** The byte that memory holds until it is given a value. */
  fill?: number;
  /** Of the hooked local variables, only this one gets `fill`. */
  onlyLocal?: number;
  skipsPicture?: boolean;
  /** Mutes the C++ streams whatever the maze, and never printf. */
  hearsPrintf?: boolean;
}

const CRASHES_TO_STOP = 12;
const recordsOnce = oncePerDigest<ReturnType<typeof recordsIn>>();

/** The student's classes, linked with probe.cpp. Results come by the trace, never from what is printed. */
export class Probe {
  constructor(
    readonly bench: Workbench,
    readonly program: { path: string; sanitized: boolean; abilities: Ability[] },
    readonly setup: Setup,
  ) {}

  with(changes: Partial<Setup>): Probe {
    return new Probe(this.bench, this.program, { ...this.setup, ...changes });
  }

  can(...abilities: Ability[]): boolean {
    return abilities.every((ability) => this.program.abilities.includes(ability));
  }

  async run(task: Task, mazes: Maze[], options?: RunOptions): Promise<Attempt[]> {
    return (await this.runLists(task, [mazes], options)).flat();
  }

  /** A hang, or many crashes, ends one list early, and no other. */
  async runLists(task: Task, lists: Maze[][], options: RunOptions = {}): Promise<Attempt[][]> {
    const { setup, program } = this;
    const { fill = 0, onlyLocal = -1, skipsPicture = false, hearsPrintf = false } = options;
    const swapsStart = setup.order === "column first";
    const switches = [
      fill,
      onlyLocal,
      needsMaze(task, setup.parts),
      swapsStart,
      skipsPicture,
      hearsPrintf,
    ].map(Number);
    const withLineEnds = (text: string): string =>
      setup.hasWindowsLineEnds ? text.replaceAll("\n", "\r\n") : text;
    const jobs = lists.flatMap((mazes, group) =>
      mazes.map((maze) => ({
        maze: withLineEnds(mazeText(maze, setup.symbols)),
        command: [TASKS[task], maze.start.row, maze.start.col, ...switches].join(" "),
        group,
      })),
    );
    const { sanitized } = program;
    const batch = { ...setup.supply, sanitized, stopAfter: sanitized ? 2 : CRASHES_TO_STOP };
    const runs = (await runOnMazes(this.bench, program, jobs, batch)).values();
    const sharesDigests = this.bench.toolchain.speedups.digests;
    const symbols = Object.values(setup.symbols).join("");
    return lists.map((mazes) =>
      mazes.flatMap((maze) => {
        const run = runs.next().value;
        if (!run) return [];
        const digest = sharesDigests ? digestOf(maze, symbols + run.trace.toString("latin1")) : {};
        return { ...recordsOnce(digest, "", () => recordsIn(run.trace)), task, maze, setup, run, digest };
      }),
    );
  }
}

export function needsMaze(task: Task, { construct, mazeClass }: SolutionParts): boolean {
  return task !== "location" || (!!construct && takes(construct, mazeClass));
}

/** How a run ended before its task was done. */
export function endingOf({ run, setup }: Attempt): Explanation {
  return crashed(run)
    ? explainCrash(run, setup.rubric.limits)
    : { mistake: "calls exit", did: `called exit(${run.exitCode})` };
}

function recordsIn(trace: Buffer): Partial<Record<Entry, string>> {
  const records = new Map<string, string>();
  for (let from = 0, end = trace.indexOf(10); end >= 0; end = trace.indexOf(10, from)) {
    const [kind = "", length] = trace.toString("latin1", from, end).split(" ");
    from = end + 1 + Math.abs(Number(length) || 0);
    records.set(kind, trace.toString("utf8", end + 1, from));
  }
  return Object.fromEntries(records);
}
