import { expect, test } from "vitest";
import { isRagged, legendOf, readWithLegend } from "./read-legend.ts";

const maze = { rows: ["x xxx", "x   x", "xxxxx"], wall: "x", open: " " };
const SOLVED = ["x*xxx", "x**+x", "xxxxx"];

test.each([
  ["plainly", (rows) => rows.join("\n")],
  ["under a heading", (rows) => `Maze, 5 x 3\n\n${rows.join("\n")}\n* is the route\n`],
  ["with spaces between cells", (rows) => rows.map((row) => [...row].join(" ")).join("\r\n")],
  ["with row numbers", (rows) => rows.map((row, index) => `${index}: ${row}`).join("\n")],
  ["in other symbols", (rows) => rows.join("\n").replaceAll("x", "█").replaceAll(" ", ".")],
  ["in colour", (rows) => rows.join("\n").replaceAll("*", "\x1b[31m*\x1b[0m")],
])("a maze printed %s is read", (_, print) => {
  expect(readWithLegend(print(SOLVED), maze, legendOf(print(maze.rows), maze))).toEqual(SOLVED);
});

test("a free cell may show any symbol", () => {
  expect(legendOf("xExxx\nx   x\nxxxxx", maze)).toBeUndefined();
  expect(legendOf("xExxx\nx   x\nxxxxx", { ...maze, free: { row: 0, col: 1 } })?.open).toBe(" ");
});

test.each(["", "xxxxx\nx   x\nx xxx", "x xxx\nx   x"])("%j does not show the maze", (printed) => {
  expect(legendOf(printed, maze)).toBeUndefined();
});

test.each([
  ["12032120120120\n120323232120\n120120120120120", true],
  ["x xxxx   xxxxxx", true],
  ["[x][ ][x][x][x]\n[x][ ][ ][ ][x]\n[x][x][x][x][x]", false],
  ["🧱  🧱🧱🧱\n🧱      🧱\n🧱🧱🧱🧱🧱", false],
])("%j is ragged: %s", (printed, expected) => {
  expect(isRagged(printed, maze)).toBe(expected);
});
