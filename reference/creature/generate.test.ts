import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, keyOf, neighbours, reachable, sameCell } from "../grid.ts";
import { generateMazes, MAZE_KINDS, mazeArbitrary } from "./generate.ts";
import { violation } from "./legality.ts";
import { isOpen, mazeText, sizeOf, weightOf } from "./maze.ts";
import { readMaze } from "./read.ts";
import { countRoutes } from "./routes.ts";
import { smallerMazes } from "./shrink.ts";
import { solve } from "./solve.ts";

const ROUND = MAZE_KINDS.length * DIRECTIONS.length;

const waysFromStart = (maze) => neighbours(maze.start).filter((cell) => isOpen(maze, cell));
const hasOneRoute = (maze) => countRoutes(maze) === "one";

function sideOf(maze) {
  const { row, col } = maze.exit;
  return row === 0 ? "N" : col === 0 ? "W" : row === sizeOf(maze).height - 1 ? "S" : "E";
}

function isOnLoop(maze) {
  return waysFromStart(maze).some((way) => {
    const around = reachable(way, (cell) => isOpen(maze, cell) && !sameCell(cell, maze.start));
    return waysFromStart(maze).filter((other) => around.has(keyOf(other))).length > 1;
  });
}

/** What each kind promises of all its mazes, and of at least some. */
const PROMISES = {
  "one-route": { all: hasOneRoute, some: (maze) => solve(maze).deadEnds.length > 0 },
  "dead-ends-beside-start": { all: hasOneRoute, some: (maze) => waysFromStart(maze).length > 2 },
  "deep-dead-ends": { all: hasOneRoute, some: (maze) => solve(maze).deadEnds.length > 50 },
  narrow: { all: (maze) => sizeOf(maze).height <= 5, some: (maze) => sizeOf(maze).width > 80 },
  tall: { all: (maze) => sizeOf(maze).width <= 5, some: (maze) => sizeOf(maze).height > 80 },
  loops: { all: (maze) => countRoutes(maze) !== "none", some: (maze) => countRoutes(maze) === "several" },
  "loop-through-start": { all: isOnLoop, some: (maze) => countRoutes(maze) === "several" },
  "open-room": { all: isOnLoop, some: (maze) => waysFromStart(maze).length === 4 },
  "no-route": { all: (maze) => countRoutes(maze) === "none", some: isOnLoop },
};

test("the same seed gives the same mazes, and another gives others", () => {
  const law = fc.property(fc.integer(), (seed) => {
    expect(generateMazes(seed, 9)).toEqual(generateMazes(seed, 9));
    expect(generateMazes(seed, 9)).not.toEqual(generateMazes(seed + 1, 9));
  });
  fc.assert(law, { seed: 1, numRuns: 5 });
});

test.each([0, 1, ROUND + 1])("asked for %i mazes, it gives that many", (count) => {
  expect(generateMazes(7, count)).toHaveLength(count);
});

test("one round has every kind with the exit on every side", () => {
  const mazes = generateMazes(5, ROUND);
  expect(mazes.map(sideOf)).toEqual(DIRECTIONS.flatMap((side) => MAZE_KINDS.map(() => side)));
  expect(mazes.filter((maze, index) => !PROMISES[MAZE_KINDS[index % MAZE_KINDS.length]].all(maze))).toEqual(
    [],
  );
});

test.each(MAZE_KINDS)("%s mazes are legal, read back, and are what their name says", (kind) => {
  const mazes = DIRECTIONS.flatMap((side, seed) =>
    fc.sample(mazeArbitrary(kind, side), { seed, numRuns: 25 }),
  );
  expect(mazes.filter(violation)).toEqual([]);
  expect(mazes.map((maze) => readMaze(mazeText(maze), maze.start))).toEqual(mazes);
  expect(mazes.find((maze) => !PROMISES[kind].all(maze))).toBeUndefined();
  expect(mazes.some(PROMISES[kind].some)).toBe(true);
});

test("shrinks are legal, different and smaller, and come smallest first", () => {
  for (const maze of generateMazes(3, ROUND)) {
    const shrinks = smallerMazes(maze);
    const weights = shrinks.map(weightOf);
    expect(shrinks.filter(violation)).toEqual([]);
    expect(new Set(shrinks.map((each) => JSON.stringify(each))).size).toBe(shrinks.length);
    expect(Math.max(...weights)).toBeLessThan(weightOf(maze));
    expect(weights).toEqual(weights.toSorted((a, b) => a - b));
  }
});

test("a failure on every maze with a route shrinks to the smallest maze", () => {
  const property = fc.property(mazeArbitrary("deep-dead-ends", "N"), (maze) => countRoutes(maze) === "none");
  expect(fc.check(property, { seed: 1 }).counterexample[0].rows).toEqual(["x x", "x x", "xxx"]);
});
