import { type Finding, fail, pass, review } from "#grader/model/finding";
import { sizeOf } from "#reference/creature/maze";
import { type Cell, cellsOf, nameOf, sameCell } from "#reference/grid";
import type { Anatomy } from "../anatomy.ts";
import type { Attempt, Driver } from "../driver.ts";
import { blame } from "../misreading.ts";
import { pictureOf, reproduction } from "../reproduce.ts";
import { type Suite, someOf } from "../suite.ts";

const MAZES = 16;

/** A new creature is put on each open cell, and asked. */
export async function atExit(
  anatomy: Anatomy,
  driver: Driver | undefined,
  suite: Suite,
): Promise<Finding | undefined> {
  if (!anatomy.creatureClass) return undefined;
  if (!anatomy.atExit)
    return fail({
      ...anatomy.creatureClass.place,
      mistake: "no atExit",
      message: "Creature defines no atExit.",
    });
  if (!driver) return undefined;
  if (!driver.can("load", "place", "at_exit")) return review("The grader found no way to call atExit.");
  const attempts = await driver.run("atExit", [...someOf(suite.several, MAZES), suite.handout]);
  const { fair, misread } = await blame(
    driver,
    attempts.filter((each) => each.answers === undefined || wrongCell(each)),
  );
  const [failure] = fair;
  if (!failure) return misread ?? pass();
  const { maze } = failure;
  const cell = wrongCell(failure);
  const evidence = {
    ...reproduction(driver, "atExit", { ...maze, start: cell ?? maze.exit }),
    ...anatomy.atExit.place,
    pictures: { expected: { ...pictureOf(maze), start: undefined, wrong: cell } },
  };
  if (!cell) {
    const { mistake, did } = driver.explain(failure);
    return fail({ ...evidence, mistake, message: `atExit never returned: the program ${did}.` });
  }
  const exit = nameOf(maze.exit);
  return sameCell(cell, maze.exit)
    ? fail({ ...evidence, mistake: "false on the exit", message: `atExit is false on the exit, ${exit}.` })
    : fail({
        ...evidence,
        mistake: "true off the exit",
        message: `atExit is true at ${nameOf(cell)}, but the exit is ${exit}.`,
      });
}

function wrongCell({ maze, answers }: Attempt): Cell | undefined {
  if (answers === undefined) return undefined;
  const { width } = sizeOf(maze);
  return cellsOf(maze.rows).find(
    (cell) => (answers[cell.row * width + cell.col] === "1") !== sameCell(cell, maze.exit),
  );
}
