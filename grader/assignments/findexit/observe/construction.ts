import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, rulesOf } from "#reference/findexit/maze";
import { DIRECTIONS } from "#reference/grid";
import { findSupply } from "../../shared/supply.ts";
import { constructorOpensStream } from "../parts/solution-parts.ts";
import type { Prober, Trial } from "../probe/prober.ts";
import { type Count, jobFor, type Layout } from "../probe/task.ts";

/** The object after the student's constructor had read one maze. */
export interface Construction {
  maze: Maze;
  run: Run;
  /** The whole array, with ? for a cell never set and ↵ for a line end. Undefined if the constructor did not return. */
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
    read(run) {
      const { trace } = run;
      const countsAt = height * width + MOVES;
      if (crashed(run) || trace.length < countsAt) return { maze, run, order: "", counts: [] };
      const cells = trace
        .toString("latin1", 0, height * width)
        .replace(/[\n\r]/g, "↵")
        .replace(/[^ -~↵]/g, "?");
      return {
        maze,
        run,
        array: Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
        order: trace.toString("latin1", height * width, countsAt).replace(/[^ -~]|\?/g, ""),
        counts: Array.from({ length: (trace.length - countsAt) >> 2 }, (_, nth) =>
          trace.readInt32LE(countsAt + nth * 4),
        ),
      };
    },
  };
}

/** True if the array holds the play area and its border. */
export function holdsMaze({ maze, array }: Construction): boolean {
  return maze.rows.every((row, index) => array?.[index]?.startsWith(row));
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
    (await trying.run([constructionTrial(maze, layout)]))[0][0]?.run;
  const run = await attempt(prober);
  // The probe has opened the file too.
  const opened = run?.opened.filter((file) => !file.succeeded) ?? [];
  if (!run || opened.length === 0) return prober;
  return prober.withSupply(
    await findSupply([{ ...run, opened }], (each) => attempt(prober.withSupply(each)), prober.supply),
  );
}
