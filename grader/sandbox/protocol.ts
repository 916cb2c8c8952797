import type { Limits } from "../model/rubric.ts";
import { type Bytes, flawOf, type Input } from "./input.ts";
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

export interface Job extends Input {
  /** What a probe is to do. Only jobs whose commands start with the same letter may share a process. */
  command?: string;
  /** Failures are counted for each group, from 0 to 31, and end only that group. */
  group?: number;
}

export interface BatchOptions {
  /** Ends a group after this many crashes. One hang, or any other costly limit, ends it at once. */
  stopAfter: number;
  /** Starts the program afresh for each job, as a shell would, in place of forking it. */
  realExec?: boolean;
  sanitized?: boolean;
  /** Someone sits at the keyboard: after a job's `stdin`, the program gets Enter whenever it reads. */
  pressesEnter?: boolean;
  /** Another name under which the first file of each job can be opened. */
  alias?: string;
  /** Another clock and random device than the usual, to show whether the output depends on them. */
  otherChance?: boolean;
  /** Keeps all that is printed, as `bytes` too. Otherwise long output loses its middle. */
  wholeOutput?: boolean;
}

export interface OpenedFile {
  path: string;
  writes: boolean;
  succeeded: boolean;
}

/** What one run on one input did. */
export interface Run {
  exitCode: number;
  /** The number of the signal that ended it, or 0. */
  signal: number;
  limit?: Limit;
  leftProcesses: boolean;
  /** It read past its `stdin`, and got Enter. */
  askedForInput: boolean;
  /** Addresses in the program at the time of a signal, innermost first. */
  frames: number[];
  output: string;
  /** The output undecoded, with `wholeOutput`. */
  bytes?: Buffer;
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
const KEPT_OUTPUT = 128 << 10;

export function encodeBatch(
  jobs: Job[],
  options: BatchOptions & { budgetMs: number; looping: boolean; kernelProcesses: number; diskBytes: number },
  limits: Limits,
): Buffer {
  const settings = [
    limits.cpuSeconds,
    limits.sleepSeconds * 1000,
    limits.memoryMb * MB,
    limits.outputMb * MB,
    options.diskBytes,
    limits.processes,
    options.kernelProcesses,
    options.wholeOutput ? limits.outputMb * MB : KEPT_OUTPUT,
    options.stopAfter,
    options.budgetMs,
    options.realExec,
    options.looping,
    options.sanitized,
    options.pressesEnter,
    options.otherChance,
    jobs.length,
  ].map((setting) => Math.round(Math.min(Math.max(Number(setting ?? 0), 0), Number.MAX_SAFE_INTEGER)));
  const fields: (number | Bytes)[] = [...settings, options.alias ?? ""];
  let checked: string | undefined;
  for (const job of jobs) {
    const { group = 0, command = "", args = [], stdin = "", files = {} } = job;
    const names = Object.keys(files);
    // Thousands of jobs in a row may have one and the same file name.
    const only = args.length === 0 && names.length === 1 ? names[0] : undefined;
    const flaw = only !== undefined && only === checked ? undefined : flawOf(job);
    if (flaw) throw new Error(`An input ${flaw}.`);
    checked = only;
    fields.push(group, command, args.length, ...args, stdin, names.length, ...names, ...Object.values(files));
  }
  return encodeFields(fields);
}

/** As runner/input.cpp reads them, after a line with their length. */
function encodeFields(fields: (number | Bytes)[]): Buffer {
  const chunks: Uint8Array[] = [];
  let text = "";
  for (const field of fields) {
    if (typeof field === "number") text += `${field} `;
    else if (typeof field === "string") text += `${Buffer.byteLength(field)} ${field}\0`;
    else {
      chunks.push(Buffer.from(`${text}${field.length} `), field);
      text = "\0";
    }
  }
  chunks.push(Buffer.from(text));
  const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  return Buffer.concat([Buffer.from(`${String(length).padStart(15)}\n`), ...chunks]);
}

/** Undefined if the runner did not get to its last line. */
export function decodeBatch(bytes: Buffer, jobCount: number, wholeOutput = false): Batch | undefined {
  const runs: Batch["runs"] = new Array(jobCount).fill(undefined);
  const records = new RecordReader(bytes);
  while (records.startsWithNumber()) {
    const numbers = records.numbers();
    const whole = wholeOutput ? records.blob() : undefined;
    runs[numbers[0] ?? 0] = {
      exitCode: numbers[1] ?? 0,
      signal: numbers[2] ?? 0,
      limit: LIMITS[numbers[3] ?? 0],
      leftProcesses: numbers[4] === 1,
      askedForInput: numbers[5] === 1,
      frames: numbers.slice(6),
      output: whole?.toString() ?? records.text(),
      ...(whole && { bytes: whole }),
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
