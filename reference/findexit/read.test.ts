import { expect, test } from "vitest";
import { readMaze } from "./read.ts";

test("the play area is read into a border of walls", () => {
  expect(readMaze("2 3\nOOX\nXOE\n").rows).toEqual(["XXXXX", "XOOXX", "XXOEX", "XXXXX"]);
});

test("a region may connect through the exit, as in the handout", () => {
  expect(readMaze("1 3\nOEO\n").rows[1]).toBe("XOEOX");
});

test.each([
  ["1 1\nO\n", "line 1: the size is 1×1, but a maze is between 1×2 or 2×1 and 8×8"],
  ["1 9\nOOOOOOOOO\n", "line 1: the size is 1×9"],
  ["-2 2\nOO\nOO\n", "line 1: the size is -2×2"],
  ["2 2\nOO\nO0\n", 'line 3: stray character "0" at position 2'],
  ["2 2\nOO\nО0\n", "line 3: stray character U+041E at position 1"],
  ["3 2\nOO\nOO\n", "line 3: line 1 gives 3 rows, but there are 2"],
  ["1 2\nOO\nOO\n", "line 3: line 1 gives 1 rows, but there are 2"],
  ["2 2\nOO\nOOO\n", "line 3: line 1 gives 2 columns, but this row has 3"],
  ["1 2\nEO\n", "line 2: cell 1,1 is the start and must be O"],
  ["2 2\nOX\nXO\n", "line 2: cell 1,1 is the start and must not be boxed in"],
  ["2 2\nOE\nEO\n", "line 3: cell 2,1 is a second exit"],
  ["3 3\nOOO\nOEO\nOOO\n", "line 3: cell 2,2 is the exit and must be on an outer row or column"],
  ["3 2\nOO\nXX\nXE\n", "line 4: cell 3,2 is cut off"],
  ["A title\n\n3 2\nOO\n\nXX\nOX\n", "line 7: cell 3,1 is cut off"],
])("%j is refused with its rule and line", (text, message) => {
  expect(() => readMaze(text)).toThrow(message);
});
