import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { Doubt } from "#grader/judging/check";
import { judge } from "#grader/judging/judge";
import type { Findings } from "#grader/model/finding";
import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { sourceFile } from "#grader/model/submission";
import { readSources } from "#grader/source/source";
import type { Files } from "./files.ts";

/** What the compiler and the sandbox showed of one example, so that its checks can run without them. */
export interface Recording {
  /** Of the example's files and rubric. */
  digest: string;
  /** The files that were judged, as Latin-1. They are parsed again, so no syntax tree is stored. */
  sources: { name: string; text: string }[];
  /** Left out if no check ran, as for empty files. */
  observations?: unknown;
  /** The findings that no check makes, such as that of `compiles`. */
  otherFindings: Findings;
}

export function digestOf(files: Files, rubric = ""): string {
  const texts = Object.entries(files).map(([name, text]) => [name, Buffer.from(text).toString("latin1")]);
  return createHash("sha256")
    .update(JSON.stringify([texts.sort(), rubric]))
    .digest("hex");
}

export function readRecordings(path: string): Record<string, Recording> {
  return existsSync(path) ? deserialize(brotliDecompressSync(readFileSync(path))) : {};
}

export function writeRecordings(path: string, recordings: Record<string, Recording>): void {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, brotliCompressSync(serialize(recordings), { params }));
}

/** Of each list of runs, it keeps a few, those that show a fault, and as many more as the same verdicts take. */
export async function record(
  digest: string,
  grade: Result,
  observations,
  rubric: Rubric,
): Promise<Recording> {
  const { LINES, editionOf } = await modulesOf(rubric);
  const others = grade.lines.filter(({ id }) => !observations || !LINES.checks[id]);
  const otherFindings = Object.fromEntries(
    others.map((line) => [line.id, { ...line, evidence: line.evidence.map(({ message }) => ({ message })) }]),
  );
  if (!observations) return { digest, sources: [], otherFindings };

  const mazes = new Set();
  const whole = await judge(LINES, observations, await editionOf(rubric), async ([fault]) => {
    for (const each of Object.values(fault)) mazes.add(each?.maze);
    return fault;
  });
  const sources = observations.parts.sources.map(({ name, text }) => ({ name, text }));
  const paths = pathsIn(observations.parts);
  for (let first = 2; first < 10_000; first *= 4) {
    const isSampled = (index: number) => index < first || Number.isInteger(Math.log2(index) / 2);
    eachList(observations, paths, (runs) => {
      for (const run of runs.filter((_, index) => isSampled(index))) mazes.add(run?.maze);
    });
    const kept = copyOf(
      observations,
      (value) => (value instanceof Doubt ? { $doubt: value.evidence } : paths.get(value)),
      (run) => !run?.maze?.rows || mazes.has(run.maze),
    );
    const recording = { digest, sources, observations: kept, otherFindings };
    const replayed = await findingsOf(recording, rubric);
    if (isDeepStrictEqual(verdictsOf(replayed), verdictsOf({ ...otherFindings, ...whole }))) return recording;
  }
  throw new Error("The checks read something that is no plain data, Map, Set or Doubt, and not in `parts`.");
}

/** Runs today's checks on a recording. No evidence is drawn, since that runs the program again. */
export async function findingsOf(recording: Recording, rubric: Rubric): Promise<Findings> {
  if (!recording.observations) return recording.otherFindings;
  const { LINES, editionOf, partsOf } = await modulesOf(rubric);
  const edition = await editionOf(rubric);
  const files = recording.sources.map(({ name, text }) =>
    sourceFile(name, name, Buffer.from(text, "latin1")),
  );
  const parts = partsOf(await readSources(files, rubric.build.flags), edition);
  const observations = copyOf(recording.observations, ({ $doubt, $path }) =>
    $doubt ? new Doubt($doubt.message, $doubt) : $path?.reduce(childOf, parts),
  );
  return { ...recording.otherFindings, ...(await judge(LINES, observations, edition)) };
}

function verdictsOf(findings: Findings) {
  return Object.entries(findings).map(([id, { verdict, count, mistake }]) => [id, verdict, count, mistake]);
}

async function modulesOf({ assignment }: Rubric) {
  return {
    ...(await import(`../grader/assignments/${assignment}/lines.ts`)),
    ...(await import(`../grader/assignments/${assignment}/edition.ts`)),
    ...(await import(`../grader/assignments/${assignment}/parts/solution-parts.ts`)),
  };
}

function childOf(parent, key) {
  return parent instanceof Map ? parent.get(key) : parent[key];
}

/** The shortest way from `root` to each object in it. */
function pathsIn(root): Map<object, { $path: unknown[] }> {
  const paths = new Map([[root, { $path: [] }]]);
  for (const [parent, { $path }] of paths) {
    for (const [key, child] of parent instanceof Map ? parent : Object.entries(parent)) {
      if (Object(child) === child && !isObject(key) && !paths.has(child))
        paths.set(child, { $path: [...$path, key] });
    }
  }
  return paths;
}

function eachList(root, known: Map<object, unknown>, visit: (list) => void): void {
  const reached = new Set([root]);
  for (const value of reached) {
    const items = value instanceof Map ? [...value.values()] : Object.values(value);
    if (items[0]?.maze) visit(items);
    for (const item of items) if (isData(item) && !known.has(item)) reached.add(item);
  }
}

/** A deep copy that keeps cycles. What is neither data nor replaced, such as a function, is left out. */
function copyOf(root, replacement: (value) => unknown, isKept: (item) => boolean = () => true) {
  const copies = new Map();
  const copy = (value) => {
    if (Object(value) !== value || ArrayBuffer.isView(value)) return value;
    if (copies.has(value)) return copies.get(value);
    const replaced = replacement(value);
    if (replaced || !isData(value)) return copies.set(value, replaced).get(value);
    const made = new value.constructor();
    copies.set(value, made);
    if (value instanceof Map)
      for (const [key, item] of value) isKept(item) && made.set(copy(key), copy(item));
    else if (value instanceof Set) for (const item of value) made.add(copy(item));
    else if (Array.isArray(value)) for (const item of value.filter(isKept)) made.push(copy(item));
    else for (const [key, item] of Object.entries(value)) made[key] = copy(item);
    return made;
  };
  return copy(root);
}

function isObject(value): boolean {
  return typeof value === "object" && value !== null;
}

function isData(value): boolean {
  return isObject(value) && ["Object", "Array", "Map", "Set"].includes(value.constructor?.name);
}
