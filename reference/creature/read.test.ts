import { expect, test } from "vitest";
import { readMaze } from "./read.ts";

const CORRIDOR = "5 3\n0 1\nx xxx\nx   x\nxxxxx\n";

test("the size is width then height, and the exit is row then column", () => {
  expect(readMaze(CORRIDOR)).toMatchObject({ rows: ["x xxx", "x   x", "xxxxx"], exit: { row: 0, col: 1 } });
});

test("the start is the one given, or the file's own, or the cell farthest from the exit", () => {
  const withStart = `${CORRIDOR}start 1,2\n`;
  expect(readMaze(withStart, { row: 1, col: 1 }).start).toEqual({ row: 1, col: 1 });
  expect(readMaze(withStart).start).toEqual({ row: 1, col: 2 });
  expect(readMaze(CORRIDOR).start).toEqual({ row: 1, col: 3 });
});

test("the handout's damaged printing is refused for its stray S, and then for its tab", () => {
  const printing = [
    "20 7",
    "0 18",
    "xxxxxxxxxxxxxxxxxx x",
    "x     x       xxxx x",
    "x xxxxx  xxxxx  xx x",
    "x xxxxx xxxxxxx xx x",
    "x x S        xx xx x",
    "x xxxxxxxxxx\t   x  ",
    "xxxxxxxxxxxxxxxxxxxx",
  ].join("\n");
  expect(() => readMaze(printing)).toThrow('line 7: stray character "S" at position 5');
  expect(() => readMaze(printing.replace("S", " "))).toThrow("line 8: stray character tab at position 13");
});

test.each([
  ["3 3\nx x\nx x\nxxx\n", "line 2: the exit's row and column must follow the size"],
  ["100 3\n0 1\n", "line 1: it is 100 wide and 3 high, but a maze has 3 to 99 rows and columns"],
  ["3 2\n0 1\nx x\nxxx\n", "line 1: it is 3 wide and 2 high"],
  ["3 4\n0 1\nx x\nx x\nxxx\n", "line 5: line 1 gives 4 rows, but there are 3"],
  ["3 3\n0 1\nx x\nx xx\nxxx\n", "line 4: line 1 gives 3 columns, but this row has 4"],
  ["3 3\n1 1\nxxx\nx x\nxxx\n", "line 2: the exit 1,1 is not on the border"],
  ["3 3\n0 7\nx x\nx x\nxxx\n", "line 2: the exit 0,7 is not on the border"],
  ["3 3\n2 1\nx x\nx x\nxxx\n", "line 5: the exit 2,1 is a wall"],
  ["3 3\n0 1\nx x\nx x\nx x\n", "line 5: the border has a gap at 2,1"],
  ["3 3\n0 1\nx x\nxxx\nxxx\n", "line 4: the start 1,1 must be an open cell inside the border"],
  ["3 3\n0 1\nx x\nx x\nxxx\nstart 0,1\n", "line 3: the start 0,1 must be an open cell inside the border"],
])("%j is refused with its rule and line", (text, message) => {
  expect(() => readMaze(text)).toThrow(message);
});
