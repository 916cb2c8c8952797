import type { Build } from "#grader/build/course-build";
import type { Maze } from "#reference/creature/maze";
import { legendOf } from "../../shared/read-legend.ts";
import { findSupply, type Supply } from "../../shared/supply.ts";
import { buildProbe } from "../probe/build-probe.ts";
import type { Attempt, Probe } from "../probe/probe.ts";
import { gridOf, misreadingIn } from "./loads.ts";

/** Finds out what no declaration of Maze tells: which file it opens, which function draws it, and its line ends. */
export async function fittedToMaze(plain: Probe, build: Build, maze: Maze): Promise<Probe> {
  if (!plain.can("load")) return plain;
  const load = async (each: Probe): Promise<Attempt | undefined> => (await each.run("load", [maze]))[0];
  const isReadBy = async (each: Probe): Promise<boolean> => isRead(await load(each));
  const first = await load(plain);
  const runWith = async (supply: Supply) => (await load(plain.with({ supply })))?.run;
  const supplied = plain.with({ supply: await findSupply(first ? [first.run] : [], runWith) });
  const probe = await withBestPrinter(supplied, build, maze);
  if (isRead(first) || (await isReadBy(probe))) return probe;
  const windows = probe.with({ hasWindowsLineEnds: true });
  return (await isReadBy(windows)) ? windows : probe;
}

function isRead(load: Attempt | undefined): boolean {
  return !!load && !misreadingIn(load, false);
}

/** A Maze may have a << that only describes it, or that leaves out the marks, beside a function that draws it all. */
async function withBestPrinter(probe: Probe, build: Build, maze: Maze): Promise<Probe> {
  const { bench, setup } = probe;
  const others = setup.parts.printers.slice(1);
  if (others.length === 0) return probe;
  let best = { probe, shown: await shownBy(probe, maze) };
  for (const printMaze of others) {
    if (best.shown === MARKS) break;
    const other = await buildProbe(bench, build, { ...setup, parts: { ...setup.parts, printMaze } });
    const shown = other ? await shownBy(other, maze) : NOTHING;
    if (other && shown > best.shown) best = { probe: other, shown };
  }
  return best.probe;
}

const [NOTHING, GRID, MARKS] = [0, 1, 2];

async function shownBy(probe: Probe, maze: Maze): Promise<number> {
  const [fresh] = await probe.run("load", [maze]);
  if (!fresh?.picture || !legendOf(fresh.picture, gridOf(fresh))) return NOTHING;
  const [solved] = probe.can("place", "solve") ? await probe.run("solve", [maze]) : [];
  return solved?.picture === fresh.picture ? GRID : MARKS;
}
