import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, playArea, rulesOf } from "#reference/findexit/maze";
import { solve } from "#reference/findexit/solve";
import { keyOf, redraw } from "#reference/grid";
import { eventsOf, outputAfter } from "../probe/events.ts";
import type { Trial } from "../probe/prober.ts";
import { jobFor, type Layout } from "../probe/task.ts";
import { remembered } from "../remembered.ts";
import { readGrids } from "./read-output.ts";

/** What Print showed for a state of the array that the probe had set. */
export interface Printing {
  maze: Maze;
  state: readonly string[];
  run: Run;
  output: string;
  /** The rows of cells in the output. */
  shown: string[];
  showsState: boolean;
}

const halfSearched = remembered(midway);

/** Print is shown the maze in mid-search, so that it has every symbol to print. */
export function printingTrial(maze: Maze, layout: Layout): Trial<Printing> {
  const state = halfSearched(maze);
  return {
    job: jobFor(maze, layout, { part: "print", rows: state }),
    read(run) {
      const [ready] = eventsOf(run);
      if (!ready) return undefined;
      const output = outputAfter(run, ready);
      const { grids, leftOver } = readGrids(output, maze);
      const shown = [...grids.flat(), ...leftOver];
      const showsState = !crashed(run) && grids.length === 1 && shown.join() === playArea(state).join();
      return { maze, state, run, output, shown, showsState };
    },
  };
}

function midway(maze: Maze): string[] {
  const entered = solve(maze).trace.filter((move) => move.lands === "open");
  const marked = new Set(entered.slice(0, Math.ceil(entered.length / 2)).map(keyOf));
  return redraw(maze.rows, (cell, symbol) =>
    marked.has(keyOf(cell)) ? rulesOf(maze).symbols.visited : symbol,
  );
}
