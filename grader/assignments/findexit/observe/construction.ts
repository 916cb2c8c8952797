import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, playArea, rulesOf, sizeOf } from "#reference/findexit/maze";
import { DIRECTIONS } from "#reference/grid";
import { findSupply } from "../../shared/supply.ts";
import { constructorOpensStream } from "../parts/solution-parts.ts";
import type { Prober, Trial } from "../probe/prober.ts";
import { type Count, jobFor, type Layout } from "../probe/task.ts";
import { remembered } from "../remembered.ts";

/** The object after the student's constructor had read one maze. */
export interface Construction {
  maze: Maze;
  /** The run, if it crashed. */
  died?: Run;
  /** The whole array, with ? for a cell never set, ↵ for a line end and ␀ for a zero. Undefined if the constructor did not return. */
  array?: string[];
  /** The first letters of the member that holds the order. */
  order: string;
  counts: number[];
}

export interface Constructions {
  all: Construction[];
  /** What each whole-number member should hold, by the student's own convention. */
  counts: Count[];
}

/** The length of an order in a file. */
const MOVES = 4;

export function constructionTrial(maze: Maze, layout: Layout): Trial<Construction> {
  const { largest } = rulesOf(maze);
  const [height, width] = [largest.height + 2, largest.width + 2];
  return {
    job: jobFor(maze, layout, { part: "construct" }),
    shares: { maze, reading: layout.isTransposed ? "array by column" : "array" },
    read(run) {
      if (run.trace.length === 0)
        return { maze, died: crashed(run) ? run : undefined, order: "", counts: [] };
      // The constructor returned, so it was the probe that died.
      if (crashed(run)) return undefined;
      const trace = run.trace.subarray(1);
      const countsAt = height * width + MOVES;
      const cells = trace
        .toString("latin1", 0, height * width)
        .replace(/[\n\r]/g, "↵")
        .replaceAll("\0", "␀")
        .replace(/[^ -~↵␀]/g, "?");
      const array = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
      return {
        maze,
        array: layout.isTransposed ? transposed(array) : array,
        order: trace.toString("latin1", height * width, countsAt).replace(/[^ -~]|\?/g, ""),
        counts: Array.from({ length: (trace.length - countsAt) >> 2 }, (_, nth) =>
          trace.readInt32LE(countsAt + nth * 4),
        ),
      };
    },
  };
}

/** True if the array holds the play area and its border. */
export const holdsMaze = remembered(({ maze, array }: Construction) =>
  maze.rows.every((row, index) => array?.[index]?.startsWith(row)),
);

/** True if the play area is nowhere in the array, with or without room for a border. */
export function misreads({ maze, array }: Construction): boolean {
  const holdsAt = (origin: number): boolean =>
    playArea(maze.rows).every((row, index) => array?.[index + origin]?.startsWith(row, origin));
  return !holdsAt(1) && !holdsAt(0);
}

export function transposed(rows: string[]): string[] {
  return Array.from(rows[0] ?? "", (_, col) => rows.map((row) => row[col]).join(""));
}

/** What each whole-number member should hold for this maze, where it is a size. */
export function sizesFor(maze: Maze, counts: Count[]): (number | undefined)[] {
  return counts.map((count) => count && sizeOf(maze)[count.side] + count.extra);
}

/** True if the rest of the program finds the array and the sizes as they should be. */
export function isWhole(construction: Construction, counts: Count[]): boolean {
  const sizes = sizesFor(construction.maze, counts);
  return (
    holdsMaze(construction) &&
    sizes.every((size, nth) => size === undefined || size === construction.counts[nth])
  );
}

export function holdsOrder({ maze, order }: Construction): boolean {
  return order.toUpperCase() === rulesOf(maze).order.join("");
}

/** Where the constructor reads no maze rightly, tries one with the line above the size added or taken away. */
export async function readsOtherForm(prober: Prober, layout: Layout, all: Construction[]): Promise<boolean> {
  const [first] = all;
  if (!first || all.some(holdsMaze)) return false;
  const rules = rulesOf(first.maze);
  const maze = { ...first.maze, rules: { ...rules, order: DIRECTIONS, orderInFile: !rules.orderInFile } };
  return (await prober.run([constructionTrial(maze, layout)]))[0].some(holdsMaze);
}

/** A constructor that opens the file itself may do so under another name. */
export async function supplyingConstructor(prober: Prober, layout: Layout, maze: Maze): Promise<Prober> {
  const { parts } = prober.traced;
  if (parts.construct?.parameters.length !== 0 && !constructorOpensStream(parts)) return prober;
  const attempt = async (trying: Prober): Promise<Run | undefined> =>
    (await trying.run([{ job: constructionTrial(maze, layout).job, read: (run) => run }]))[0][0];
  const run = await attempt(prober);
  // The probe has opened the file too.
  const opened = run?.opened.filter((file) => !file.succeeded) ?? [];
  if (!run || opened.length === 0) return prober;
  return prober.withSupply(
    await findSupply([{ ...run, opened }], (each) => attempt(prober.withSupply(each)), prober.supply),
  );
}
