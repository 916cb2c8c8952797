import { expect, test } from "vitest";
import { canonicalOutput, mazeText, readMaze } from "./creature.ts";

const TEXT = "4 3\n0 1\nx xx\nx  x\nxxxx\n";

test("map's index and array are not taken for a start or for symbols", () => {
  expect([TEXT, TEXT].map(readMaze).map(mazeText)).toEqual([TEXT, TEXT]);
});

test("a maze is read, written and solved in an edition's symbols", () => {
  const symbols = { wall: "#", open: ".", path: "o" };
  const text = "4 3\n0 1\n#.##\n#..#\n####\n";
  const maze = readMaze(text, { row: 1, col: 1 }, symbols);
  expect([maze.rows, mazeText(maze, symbols)]).toEqual([readMaze(TEXT).rows, text]);
  expect(canonicalOutput(maze, undefined, undefined, symbols)).toBe("Path: N\n#o##\n#o+#\n####\n");
});
