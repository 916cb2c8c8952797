import { expect, test } from "vitest";
import { everyMaze, everyRoute } from "#testing/every-route";
import { checkPath } from "./check-path.ts";
import { readMaze } from "./read.ts";

const pathsUpTo = (length) =>
  length === 0
    ? [""]
    : ["", ...pathsUpTo(length - 1).flatMap((rest) => [..."NESW"].map((first) => first + rest))];

test("of all short paths, just those that brute force finds are legal", () => {
  const paths = pathsUpTo(6);
  for (const maze of everyMaze(2, 3)) {
    const legal = paths.filter((path) => !checkPath(maze, path).fault);
    expect(legal.sort()).toEqual([...everyRoute(maze)].sort());
  }
});

test.each([
  ["Wn", "letter", 1, { row: 1, col: 1 }],
  ["WS", "wall", 1, { row: 2, col: 1 }],
  ["EWWN", "repeat", 1, { row: 1, col: 2 }],
  ["WNN", "past-exit", 2, { row: -1, col: 1 }],
  ["W", "short", 1, { row: 1, col: 1 }],
  ["", "short", 0, { row: 1, col: 2 }],
])("%j has the fault %s at letter %i, where its walk ends", (path, kind, index, last) => {
  const { cells, fault } = checkPath(readMaze("5 3\n0 1\nx xxx\nx   x\nxxxxx\nstart 1,2\n"), path);
  expect([fault, cells.at(-1)]).toEqual([{ kind, index }, last]);
});
