import type { Limits } from "../model/rubric.ts";
import { RecordReader } from "./record-reader.ts";

/** The order is that of `Limit` in runner/runner.h. */
const LIMITS = [
  undefined,
  "cpu",
  "sleep",
  "blocked",
  "output",
  "disk",
  "memory",
  "stack",
  "processes",
  "wall-clock",
] as const;

export type Limit = NonNullable<(typeof LIMITS)[number]>;

export interface Job {
  /** The text of the maze file. */
  maze: string;
  /** Instructions for a probe. */
  order?: string;
  /** Failures are counted for each group, and end only that group. */
  group?: number;
}

/** How the maze reaches a program that does not simply open maze.txt. */
export interface Supply {
  /** The name, without a folder, under which the runner writes the maze. */
  mazeFile?: string;
  alias?: string;
  input?: string;
  args?: string[];
}

export interface BatchOptions extends Supply {
  /** Ends a group after this many crashes. One hang, or any other costly limit, ends it at once. */
  stopAfter: number;
  /** Starts the program afresh for each job, as a shell would, in place of forking it. */
  realExec?: boolean;
  sanitized?: boolean;
}

export interface OpenedFile {
  path: string;
  writes: boolean;
  succeeded: boolean;
}

/** What one run on one maze did. */
export interface Run {
  exitCode: number;
  /** The number of the signal that ended it, or 0. */
  signal: number;
  limit?: Limit;
  leftProcesses: boolean;
  askedForInput: boolean;
  /** Addresses in the program at the time of a signal, innermost first. */
  frames: number[];
  output: string;
  errors: string;
  trace: Buffer;
  opened: OpenedFile[];
}

export interface Batch {
  /** One for each job; undefined for a job that was not run. */
  runs: (Run | undefined)[];
  /** CPU time, and time in which the program was blocked. */
  cpuMs: number;
  /** The submission's CPU time, or the room for its output, ran out before the last job. */
  exhausted: boolean;
}

export const MB = 1 << 20;
export const DEFAULT_MAZE_FILE = "maze.txt";

export function encodeBatch(
  jobs: Job[],
  options: BatchOptions & { budgetMs: number; looping: boolean; kernelProcesses: number },
  limits: Limits,
): Buffer {
  const fields = [
    limits.cpuSeconds,
    Math.round(limits.sleepSeconds * 1000),
    limits.memoryMb * MB,
    limits.outputMb * MB,
    limits.diskMb * MB,
    limits.processes,
    options.kernelProcesses,
    options.stopAfter,
    options.budgetMs,
    Number(options.realExec ?? false),
    Number(options.looping),
    Number(options.sanitized ?? false),
    jobs.length,
    options.mazeFile ?? DEFAULT_MAZE_FILE,
    options.alias ?? "",
    options.input ?? "",
    ...jobs.map((job) => `${job.group ?? 0}\0${job.maze}\0${job.order ?? ""}`),
  ];
  const body = Buffer.from(`${fields.join("\0")}\0`);
  return Buffer.concat([Buffer.from(`${String(body.length).padStart(15)}\n`), body]);
}

/** Undefined if the runner did not get to its last line. */
export function decodeBatch(bytes: Buffer, jobCount: number): Batch | undefined {
  const runs: Batch["runs"] = new Array(jobCount).fill(undefined);
  const records = new RecordReader(bytes);
  while (records.startsWithNumber()) {
    const numbers = records.numbers();
    runs[numbers[0] ?? 0] = {
      exitCode: numbers[1] ?? 0,
      signal: numbers[2] ?? 0,
      limit: LIMITS[numbers[3] ?? 0],
      leftProcesses: numbers[4] === 1,
      askedForInput: numbers[5] === 1,
      frames: numbers.slice(6),
      output: records.text(),
      errors: records.text(),
      trace: records.blob(),
      opened: openedFiles(records.text()),
    };
  }
  const [word, exhausted, cpuMs] = records.rest().split(" ");
  return word === "end" ? { runs, exhausted: exhausted === "1", cpuMs: Number(cpuMs) } : undefined;
}

function openedFiles(text: string): OpenedFile[] {
  const lines = text === "" ? [] : text.split("\n").slice(0, -1);
  return lines.map((line) => ({ writes: line[0] === "w", succeeded: line[1] === "+", path: line.slice(2) }));
}

/** True if the run died by a signal, hung or passed a limit. */
export function crashed(run: Run): boolean {
  return run.signal !== 0 || run.limit !== undefined;
}

/** True if repeating the run would take a noticeable time. */
export function isCostly(run: Run): boolean {
  return run.limit !== undefined && run.limit !== "stack";
}
