import { expect, test } from "vitest";
import { originalName } from "./file-names.ts";

test.each([
  ["maze-1.cpp", "maze.cpp"],
  ["Maze-0f8fad5b-d9cb-469f-a165-70867728950e.h", "Maze.h"],
  ["maze (1).cpp", "maze.cpp"],
  ["maze(2)-3.cpp", "maze.cpp"],
  ["maze - Copy (2).cpp", "maze.cpp"],
  ["maze copy 2.cpp", "maze.cpp"],
  ["Copy of maze.h", "maze.h"],
  ["maze.cpp.txt", "maze.cpp"],
  ["maze.cpp-1.txt", "maze.cpp"],
  ["makefile-2", "makefile"],
  ["Makefile (1).txt", "Makefile"],
  ["proj5.cpp", "proj5.cpp"],
  ["maze.txt", "maze.txt"],
  ["(1).cpp", "(1).cpp"],
  ['a"b\\c\n.cpp', "a_b_c_.cpp"],
  ["-o.cpp", "_o.cpp"],
  ["@flags.cpp", "_flags.cpp"],
])("%j was handed in as %j", (name, original) => {
  expect(originalName(name)).toBe(original);
});

test("a name too long for a file system keeps its extension", () => {
  expect(originalName(`${"é".repeat(300)}.cpp`)).toBe(`${"é".repeat(98)}.cpp`);
});
