import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMazes, mazeArbitrary } from "./generate.ts";
import { violation } from "./legality.ts";
import { hasExit, mazeText, sizeOf, weightOf } from "./maze.ts";
import { smallerMazes } from "./shrink.ts";

const SHAPES = 63 * 2;
const forSeeds = (law, numRuns) => fc.assert(fc.property(fc.integer(), law), { seed: 1, numRuns });

test("the same seed gives the same mazes, and another gives others", () => {
  forSeeds((seed) => {
    expect(generateMazes(seed, 20)).toEqual(generateMazes(seed, 20));
    expect(generateMazes(seed, 20)).not.toEqual(generateMazes(seed + 1, 20));
  }, 5);
});

test.each([0, 1, SHAPES - 1, SHAPES + 1, 378])("asked for %i mazes, it gives that many", (count) => {
  expect(generateMazes(7, count)).toHaveLength(count);
});

test("every maze is legal, and every size comes with and without an exit", () => {
  forSeeds((seed) => {
    const mazes = generateMazes(seed, SHAPES);
    expect(mazes.filter(violation)).toEqual([]);
    expect(new Set(mazes.map((maze) => JSON.stringify([sizeOf(maze), hasExit(maze)]))).size).toBe(SHAPES);
  }, 15);
});

test("shrinks are legal, different and smaller, and come smallest first", () => {
  for (const maze of generateMazes(3, SHAPES)) {
    const shrinks = smallerMazes(maze);
    const weights = shrinks.map(weightOf);
    expect(shrinks.filter(violation)).toEqual([]);
    expect(new Set(shrinks.map(mazeText)).size).toBe(shrinks.length);
    expect(Math.max(...weights)).toBeLessThan(weightOf(maze));
    expect(weights).toEqual(weights.toSorted((a, b) => a - b));
  }
});

test("a failure on any wide maze shrinks to one of the least width that fails", () => {
  const property = fc.property(
    mazeArbitrary({ height: 8, width: 8, hasExit: true }),
    (maze) => sizeOf(maze).width < 3,
  );
  expect(mazeText(fc.check(property, { seed: 1 }).counterexample[0])).toBe("1 3\nOOX\n");
});
