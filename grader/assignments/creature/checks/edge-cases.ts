import { type Finding, failEach } from "#grader/model/finding";
import type { Maze } from "#reference/creature/maze";
import type { Driver } from "../driver.ts";
import { pathFault } from "../path-evidence.ts";
import type { Settings } from "../settings.ts";
import { isRightPath } from "./paths.ts";

const CASES: Record<string, Maze> = {
  "a start on the exit": {
    rows: ["xx xx", "x   x", "xxxxx"],
    exit: { row: 0, col: 2 },
    start: { row: 0, col: 2 },
  },
  "an exit inside the maze": {
    rows: ["xxxxxx", "x    x", "x xx x", "xxxxxx"],
    exit: { row: 1, col: 3 },
    start: { row: 2, col: 1 },
  },
  "a second gap in the border": {
    rows: ["xx xxxx", "      x", "xx xx x", "xxxxx x"],
    exit: { row: 3, col: 5 },
    start: { row: 1, col: 2 },
  },
};

export async function edgeCases(driver: Driver, settings: Settings): Promise<Finding> {
  const attempts = await driver.run("solve", Object.values(CASES));
  return failEach(
    Object.keys(CASES).flatMap((name, index) => {
      const attempt = attempts[index];
      if (!attempt || isRightPath(attempt, settings)) return [];
      const fault = pathFault(driver, attempt, settings);
      return { ...fault, mistake: name, message: `This maze has ${name}. ${fault.message}` };
    }),
  );
}
