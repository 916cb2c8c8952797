import type { Run, Supply } from "#grader/sandbox/protocol";
import { isInteger } from "#grader/source/declarator";
import { checkPath } from "#reference/creature/check-path";
import { findSupply } from "../shared/supply.ts";
import { cellNamesOf } from "./anatomy.ts";
import type { Driver } from "./driver.ts";
import { type Suite, someOf } from "./suite.ts";

const GAUGES = 12;

/** Finds out what no declaration tells: which file Maze opens, and whether Creature takes the column first. */
export async function fitDriver(driver: Driver, suite: Suite): Promise<void> {
  if (!driver.can("load")) return;
  const load = async (supply: Supply): Promise<Run[]> => {
    driver.fit.supply = supply;
    const attempts = await driver.run("load", [suite.handout]);
    driver.fit.loadsHandout ||= attempts.some(({ loaded }) => loaded !== undefined);
    return attempts.map(({ run }) => run);
  };
  driver.fit.supply = await findSupply(await load({}), async (each) => (await load(each))[0]);

  const { construct, sources } = driver.anatomy;
  const names = (construct?.parameters ?? []).flatMap((each) =>
    isInteger(each.type) ? each.name : (cellNamesOf(each, sources) ?? []),
  );
  if (!/col.* .*row|x .*y$/i.test(names.join(" ")) || !driver.can("place", "solve")) return;
  // The names only raise the question; the paths answer it.
  const solved = async (swapsStart: boolean): Promise<number> => {
    driver.fit.swapsStart = swapsStart;
    const attempts = await driver.run("solve", someOf(suite.one.slice(0, -1), GAUGES));
    return attempts.filter(({ maze, path = "" }) => !checkPath(maze, path).fault).length;
  };
  driver.fit.swapsStart = (await solved(false)) < (await solved(true));
}
