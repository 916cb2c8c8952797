import type { Run, Supply } from "#grader/sandbox/protocol";
import { isInteger } from "#grader/source/declarator";
import { cellNamesOf } from "../../shared/parts.ts";
import { findSupply } from "../../shared/supply.ts";
import type { Probe } from "../probe/probe.ts";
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

  const { construct, sources } = probe.setup.parts;
  const names = (construct?.parameters ?? []).flatMap((each) =>
    isInteger(each.type) ? each.name : (cellNamesOf(each, sources) ?? []),
  );
  if (!/col.* .*row|x .*y$/i.test(names.join(" ")) || !probe.can("place", "solve")) return probe;
  // Parameter names can mislead, so try both orders and keep the one that solves more mazes.
  const swapped = probe.with({ takesColumnFirst: true });
  const solvedBy = async (each: Probe): Promise<number> =>
    (await each.run("solve", someOf(suite["no-loop"].slice(0, -1), MAZES))).filter(isSolved).length;
  return (await solvedBy(probe)) < (await solvedBy(swapped)) ? swapped : probe;
}
