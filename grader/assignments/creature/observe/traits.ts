import type { Run } from "#grader/sandbox/protocol";
import { isInteger } from "#grader/source/declarator";
import { cellNamesOf } from "../../shared/parts.ts";
import { findSupply, type Supply } from "../../shared/supply.ts";
import type { Probe } from "../probe/probe.ts";
import { locate, shows } from "./locations.ts";
import { isSolved } from "./searches.ts";
import { type Suite, someOf } from "./suite.ts";

const MAZES = 12;

/** Finds out what no declaration tells: which file Maze opens, and whether Creature takes the column first. */
export async function withTraits(plain: Probe, suite: Suite): Promise<Probe> {
  if (!plain.can("load")) return plain;
  const load = async (supply: Supply): Promise<Run[]> =>
    (await plain.with({ supply }).run("load", [suite.handout])).map(({ run }) => run);
  const probe = plain.with({
    supply: await findSupply(await load({}), async (each) => (await load(each))[0]),
  });

  if (!probe.can("place", "solve") || !(await mayTakeColumnFirst(probe, suite))) return probe;
  // Names and prints can mislead, so try both orders and keep the one that solves clearly more mazes.
  const swapped = probe.with({ takesColumnFirst: true });
  const solvedBy = async (each: Probe): Promise<number> =>
    (await each.run("solve", someOf(suite["no-loop"].slice(0, -1), MAZES))).filter(isSolved).length;
  return (await solvedBy(probe)) + 1 < (await solvedBy(swapped)) ? swapped : probe;
}

async function mayTakeColumnFirst(probe: Probe, suite: Suite): Promise<boolean> {
  const { construct, sources } = probe.setup.parts;
  const names = (construct?.parameters ?? []).flatMap((each) =>
    isInteger(each.type) ? each.name : (cellNamesOf(each, sources) ?? []),
  );
  if (/col.* .*row|x .*y$|^c r$/i.test(names.join(" "))) return true;
  const [printed] = probe.can("print_location") ? await locate(probe, suite) : [];
  return !!printed && shows(printed, printed.maze.start.col, printed.maze.start.row);
}
