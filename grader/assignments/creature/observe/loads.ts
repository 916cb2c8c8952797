import { drawn, type Maze, SYMBOLS, sizeOf } from "#reference/creature/maze";
import { nameOf, redraw } from "#reference/grid";
import { type Grid, legendOf } from "../../shared/read-legend.ts";
import { oncePerDigest } from "../probe/digests.ts";
import { type Attempt, endingOf, type Probe } from "../probe/probe.ts";
import { listsOf, type Suite } from "./suite.ts";

/** A Maze that has only read its file. */
export interface Load extends Attempt {
  /** What shows that it holds another maze than the file. */
  misreading?: string;
}

const misreadingOnce = oncePerDigest<string | undefined>();

export async function loadAll(probe: Probe, suite: Suite): Promise<Map<Maze, Load>> {
  const loads = (await probe.runLists("load", listsOf(suite))).flat();
  const loadsHandout = loads[0]?.loaded !== undefined;
  // A run that never loaded the file has an empty digest, however it ended.
  const misreadingOf = (load: Attempt): string | undefined =>
    misreadingOnce(load.loaded === undefined ? {} : load.digest, "", () => misreadingIn(load, loadsHandout));
  return new Map(loads.map((load) => [load.maze, { ...load, misreading: misreadingOf(load) }]));
}

export function gridOf({ maze, setup: { symbols } }: Attempt): Grid {
  return { rows: drawn(maze, symbols), wall: symbols.wall, open: symbols.open, free: maze.exit };
}

/** The maze as isClear tells it. */
export function clearRows({ maze, clear }: Attempt): string[] | undefined {
  const { width } = sizeOf(maze);
  if (clear === undefined) return undefined;
  return redraw(maze.rows, ({ row, col }) =>
    clear[row * width + col] === "1" ? SYMBOLS.open : SYMBOLS.wall,
  );
}

export function misreadingIn(load: Attempt, loadsHandout: boolean): string | undefined {
  const { maze, picture, clear, exitRow = maze.exit.row, exitColumn = maze.exit.col } = load;
  // A Maze that can load some files, and crashes on this one, fails its line like any crash.
  if (load.loaded === undefined)
    return loadsHandout ? undefined : `While Maze was reading this file, the program ${endingOf(load).did}`;
  // isClear or the printing may be faulty by itself, so the file is only misread if both show another maze.
  const isShown = clearRows(load)?.join() === maze.rows.join() || legendOf(picture ?? "", gridOf(load));
  if (!isShown && (picture ?? clear) !== undefined) return "Maze misreads this file";
  const exit = `${exitRow},${exitColumn}`;
  return exit === nameOf(maze.exit)
    ? undefined
    : `Maze's getters put this file's exit at ${exit}, not ${nameOf(maze.exit)}`;
}
