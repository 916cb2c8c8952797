import { expect, test } from "vitest";
import { mazeText } from "./maze.ts";
import { readMaze } from "./read.ts";
import { smallMazes } from "./small-mazes.ts";

const mazes = smallMazes();
const texts = mazes.map(mazeText);

test("there are 1,378 different mazes of at most nine cells", () => {
  expect([texts.length, new Set(texts).size]).toEqual([1378, 1378]);
});

test.each([
  ["1 2", 2],
  ["2 2", 17],
  ["2 3", 71],
  ["3 2", 71],
  ["3 3", 505],
])("size %s has %i mazes", (size, count) => {
  expect(texts.filter((text) => text.startsWith(size))).toHaveLength(count);
});

test("each reads back from its own text", () => {
  expect(texts.map((text) => readMaze(text))).toEqual(mazes);
});
