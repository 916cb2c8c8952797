import { expect, test } from "vitest";
import { everyMaze, everyRoute } from "#testing/every-route";
import { countRoutes } from "./routes.ts";

test("routes are counted as brute force counts them, in every maze of 3×4 inner cells", () => {
  const counted = everyMaze(3, 4).map((maze) => {
    const [first, second] = everyRoute(maze);
    return { maze, expected: second ? "several" : first ? "one" : "none", actual: countRoutes(maze) };
  });
  expect(counted.find(({ expected, actual }) => expected !== actual)).toBeUndefined();
  expect(new Set(counted.map(({ actual }) => actual)).size).toBe(3);
});
