import type { Workbench } from "#grader/build/workbench";
import { crashed, type Job, type Run, type Supply } from "#grader/sandbox/protocol";
import type { Maze } from "#reference/findexit/maze";
import { solve } from "#reference/findexit/solve";
import { keyOf, redraw } from "#reference/grid";
import type { Printing } from "./checks/print-output.ts";
import { type Construction, constructionOf } from "./construction.ts";
import { eventsOf, outputAfter } from "./events.ts";
import { jobFor, type Layout, type Order } from "./orders.ts";
import { type Search, searchOf } from "./search.ts";
import type { Traced } from "./traced-build.ts";

/** A job, and how to read its run. */
export interface Trial<Seen> {
  job: Job;
  read(run: Run): Seen | undefined;
}

/** Crashes of a probe are cheap, and the mazes after them still tell much. */
const STOP_AFTER = 60;

const halfSearched = new WeakMap<Maze, string[]>();

/** Runs the parts of the traced copy, and remembers the mazes on which one of them came to a bad end. */
export class Prober {
  readonly troubled: Maze[] = [];
  supply: Supply = {};

  constructor(
    readonly bench: Workbench,
    readonly traced: Traced,
  ) {}

  /** Runs several lists of trials in one batch, and gives what each list showed. */
  async run<Seen extends unknown[]>(
    ...lists: { [Index in keyof Seen]: Trial<Seen[Index]>[] }
  ): Promise<{ [Index in keyof Seen]: Seen[Index][] }> {
    const jobs = lists.flatMap((list) => list.map((trial) => trial.job));
    const runs = await this.bench.run(this.traced.program, jobs, { ...this.supply, stopAfter: STOP_AFTER });
    let next = 0;
    const seen = lists.map((list) =>
      list.flatMap((trial) => {
        const run = runs[next++];
        return (run && trial.read(run)) ?? [];
      }),
    );
    return seen as { [Index in keyof Seen]: Seen[Index][] };
  }

  trial<Seen>(maze: Maze, layout: Layout, order: Order, read: (run: Run) => Seen | undefined): Trial<Seen> {
    return {
      job: jobFor(maze, layout, order),
      read: (run) => {
        if (crashed(run)) this.troubled.push(maze);
        return read(run);
      },
    };
  }

  construct(maze: Maze, layout: Layout): Trial<Construction> {
    return this.trial(maze, { ...layout, skipsConstructor: false }, { part: "construct" }, (run) =>
      constructionOf(maze, run),
    );
  }

  /** Print is shown the maze in mid-search, so that it has every symbol to print. */
  print(maze: Maze, layout: Layout): Trial<Printing & { run: Run }> {
    const state = halfSearched.get(maze) ?? midway(maze);
    halfSearched.set(maze, state);
    return this.trial(maze, layout, { part: "print", rows: state }, (run) => {
      const [ready] = eventsOf(run);
      return ready && { maze, state, run, output: outputAfter(run, ready) };
    });
  }

  search(maze: Maze, layout: Layout, order: Pick<Order, "flag" | "steers">): Trial<Search> {
    return this.trial(maze, layout, { part: "search", ...order }, (run) => {
      const events = eventsOf(run);
      if (events.at(-1)?.kind === "endless") this.troubled.push(maze);
      return events.length > 0 ? searchOf(maze, events, this.traced.sites) : undefined;
    });
  }
}

function midway(maze: Maze): string[] {
  const entered = solve(maze).trace.filter((move) => move.lands === "open");
  const marked = new Set(entered.slice(0, Math.ceil(entered.length / 2)).map(keyOf));
  return redraw(maze.rows, (cell, symbol) => (marked.has(keyOf(cell)) ? "*" : symbol));
}
