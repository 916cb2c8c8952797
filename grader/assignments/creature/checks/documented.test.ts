import { expect, test } from "vitest";
import { findingOf } from "#testing/creature-snippets";
import { testExamples } from "#testing/examples";
import { documented } from "./documented.ts";

test.each([
  ["// Above.\nvoid f();", 0],
  ["/* Above. */\n\nvoid f() {}", 0],
  ["void f(); // Beside.", 0],
  ["void f() {\n  // Opening the body.\n  g();\n}", 0],
  ["// All four.\nvoid goNorth();\nvoid goSouth();\nvoid goEast();\nvoid goWest();", 0],
  ["// getRow and getCol tell where.\nint getRow();\nint getCol();", 0],
  ["// getRow and getCol tell where.\nint getRow();\nint getCol();\nint getSize();", 1],
  ["// getRow and getCol tell where.\nint getRow() {}\nint getCol() {}", 1],
  ["// getRow and getColumn tell where.\nint getRow();\nint getCol();", 1],
  ["struct Maze {\n// Prints the Maze.\nvoid print();\nMaze();\n};", 1],
  ["struct M {\nM() = default;\nM(const M &) = delete;\nM &operator=(const M &) = delete;\n};", 0],
  ["#if 0\nvoid f();\n#endif", 0],
  ["void f() {\n  g();\n  // Too late.\n}", 1],
  ["void f(); // Only for f.\nvoid g();", 1],
  ["//////////\nvoid f();", 1],
  ["// Not for a fifth.\nvoid goNorth();\nvoid goSouth();\nvoid f();", 1],
  ["// Not for definitions.\nvoid goNorth() {}\nvoid goSouth() {}", 1],
  ["void goNorth();\nvoid goSouth();", 2],
])("%j lacks %i", async (code, count) => {
  expect((await findingOf(documented, code)).count ?? 0).toBe(count);
});

testExamples("creature", [
  {
    name: "three-comments-missing",
    fails: ["documented"],
    score: 97,
    edits: [
      ["maze.h", "  // The row that holds the exit.\n", ""],
      ["maze.cpp", "// The route is drawn with stars.\n", ""],
      ["creature.cpp", "// Both coordinates have to match.\n", ""],
    ],
  },
  {
    name: "main-cannot-be-read-and-a-class-lacks-a-comment",
    fails: ["compiles", "documented"],
    edits: [
      ["main.cpp", "Creature creature(4, 4);", "Creature creature(4, 4) @ ) ;"],
      ["maze.h", "  // The row that holds the exit.\n", ""],
    ],
  },
  {
    name: "one-comment-for-four-go-definitions",
    fails: ["documented"],
    score: 97,
    edits: [
      ["creature.cpp", "// One row up.", "// The four directions."],
      ["creature.cpp", "// One row down.\n", ""],
      ["creature.cpp", "// One column right.\n", ""],
      ["creature.cpp", "// One column left.\n", ""],
    ],
  },
  {
    name: "twenty-four-comments-missing-reaches-the-cap",
    fails: ["documented"],
    score: 80,
    edits: [
      ["maze.h", "  // Draws the grid, one row to a line.\n", ""],
      ["maze.h", "  // Loads the size, the exit and the grid from a file.\n", ""],
      ["maze.h", "  // True for an open cell that has no mark yet.\n", ""],
      ["maze.h", "  // Records that a cell lies on the route.\n", ""],
      ["maze.h", "  // Records that a cell was tried and led nowhere.\n", ""],
      ["maze.h", "  // The row that holds the exit.\n", ""],
      ["maze.h", "  // The column that holds the exit.\n", ""],
      ["maze.cpp", "// Writes every cell as it is stored.\n", ""],
      ["maze.cpp", "// Reads the two header lines, then the rows. A short row is filled with wall.\n", ""],
      ["maze.cpp", "// Anything outside the grid counts as blocked.\n", ""],
      ["maze.cpp", "// The route is drawn with stars.\n", ""],
      ["maze.cpp", "// Dead ends are drawn with plus signs.\n", ""],
      ["maze.cpp", "// Rows count from 0 at the top.\n", ""],
      ["maze.cpp", "// Columns count from 0 at the left.\n", ""],
      ["creature.cpp", "// The form is C(row,column).\n", ""],
      ["creature.cpp", "// Remembers the starting cell.\n", ""],
      ["creature.cpp", "// Both coordinates have to match.\n", ""],
      ["creature.cpp", "// Leaves the creature on the exit if there is a route.\n", ""],
      [
        "creature.cpp",
        "// A cell counts as part of the route until all four ways out of it have failed.\n",
        "",
      ],
      ["creature.cpp", "// The move is taken back if nothing lies beyond it.\n", ""],
      ["creature.cpp", "// One row up.\n", ""],
      ["creature.cpp", "// One row down.\n", ""],
      ["creature.cpp", "// One column right.\n", ""],
      ["creature.cpp", "// One column left.\n", ""],
    ],
  },
]);
