import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, rulesOf } from "#reference/findexit/maze";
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
  counts: number[];
}

export interface Constructions {
  all: Construction[];
  /** What each whole-number member should hold, by the student's own convention. */
  counts: Count[];
}

export function constructionTrial(maze: Maze, layout: Layout): Trial<Construction> {
  const { largest } = rulesOf(maze);
  const [height, width] = [largest.height + 2, largest.width + 2];
  return {
    job: jobFor(maze, layout, { part: "construct" }),
    read(run) {
      const { trace } = run;
      if (crashed(run) || trace.length < height * width) return { maze, run, counts: [] };
      const cells = trace
        .toString("latin1", 0, height * width)
        .replace(/[\n\r]/g, "↵")
        .replace(/[^ -~↵]/g, "?");
      return {
        maze,
        run,
        array: Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
        counts: Array.from({ length: (trace.length - height * width) >> 2 }, (_, nth) =>
          trace.readInt32LE(height * width + nth * 4),
        ),
      };
    },
  };
}

/** True if the array holds the play area and its border. */
export function holdsMaze({ maze, array }: Construction): boolean {
  return maze.rows.every((row, index) => array?.[index]?.startsWith(row));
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
