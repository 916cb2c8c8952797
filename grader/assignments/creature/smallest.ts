import { isCostly } from "#grader/sandbox/protocol";
import { mazeArbitrary } from "#reference/creature/generate";
import { countRoutes } from "#reference/creature/routes";
import { shrunk } from "../shared/shrink.ts";
import type { Attempt, Driver, Task } from "./driver.ts";

/** The same failure on as small a maze as can be found, with as many routes, so that it fails the same line. */
export function smallest(
  driver: Driver,
  task: Task,
  failure: Attempt,
  isFailure: (attempt: Attempt) => boolean,
): Promise<Attempt> {
  const routes = countRoutes(failure.maze);
  let hangs = isCostly(failure.run);
  return shrunk(failure, mazeArbitrary("one-route", "N"), async (mazes) => {
    if (hangs) return undefined;
    const attempts = await driver.run(
      task,
      mazes.filter((maze) => countRoutes(maze) === routes),
    );
    hangs = attempts.some(({ run }) => isCostly(run));
    return attempts.find(isFailure);
  });
}
