import { expect, test } from "vitest";
import { readMaze } from "#reference/creature/read";
import { legendOf, readPicture } from "./picture.ts";

const maze = readMaze("5 3\n0 1\nx xxx\nx   x\nxxxxx\n", { row: 1, col: 2 });
const SOLVED = ["x*xxx", "x**+x", "xxxxx"];

test.each([
  ["plainly", (rows) => rows.join("\n")],
  ["under a heading", (rows) => `Maze, 5 x 3\n\n${rows.join("\n")}\n* is the route\n`],
  ["with spaces between cells", (rows) => rows.map((row) => [...row].join(" ")).join("\r\n")],
  ["with row numbers", (rows) => rows.map((row, index) => `${index}: ${row}`).join("\n")],
  ["in other symbols", (rows) => rows.join("\n").replaceAll("x", "█").replaceAll(" ", ".")],
  ["in colour", (rows) => rows.join("\n").replaceAll("*", "\x1b[31m*\x1b[0m")],
])("a maze printed %s is read", (_, print) => {
  expect(readPicture(print(SOLVED), maze, legendOf(print(maze.rows), maze))).toEqual(SOLVED);
});

test.each(["", "xxxxx\nx   x\nx xxx", "x xxx\nx   x"])("%j does not show the maze", (printed) => {
  expect(legendOf(printed, maze)).toBeUndefined();
});
