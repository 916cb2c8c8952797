import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "reads-row-minus-one-at-the-exit",
    fails: ["memory"],
    may: ["edge-cases"],
    score: 95,
    edits: [
      [
        "maze.h",
        "  char cells[LIMIT][LIMIT] = {};",
        "  char title[128] = {};\n  char cells[LIMIT][LIMIT] = {};\n  bool solved = false;",
      ],
      [
        "maze.cpp",
        "  if (row < 0 || row >= height || col < 0 || col >= width) {\n    return false;\n  }\n",
        "",
      ],
      ["maze.cpp", "// Anything outside the grid counts as blocked.", "// Only a blank is clear."],
      [
        "creature.cpp",
        '  if (atExit(maze)) return "";',
        '  const bool openAbove = maze.isClear(row - 1, col);\n  if (atExit(maze)) return "";',
      ],
      [
        "creature.cpp",
        "if (route == NO_ROUTE) route = goNorth",
        "if (route == NO_ROUTE && openAbove) route = goNorth",
      ],
    ],
    says: { memory: "used index -1 of an array" },
    verify: (grade) => expect(lineOf(grade, "memory").evidence[0].file).toBe("maze.cpp"),
  },
  {
    name: "leaks-the-rows-of-the-grid",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["memory"],
    score: 95,
    edits: [["maze.cpp", "    for (int i = 0; i < mHeight; ++i) {\n        delete[] mRows[i];\n    }\n", ""]],
    says: { memory: "never deleted" },
    verify: (grade) => expect(lineOf(grade, "memory").evidence[0].file).toBe("maze.cpp"),
  },
  {
    name: "grid-too-small-for-a-legal-maze",
    fails: ["memory"],
    may: ["unique-path", "marks"],
    edits: [["maze.h", "cells[LIMIT][LIMIT]", "cells[50][LIMIT]"]],
  },
  {
    name: "overflows-an-int",
    fails: [],
    says: { memory: "leaves undefined" },
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  int steps = 2147483647;\n  steps += row;\n  return steps ? explore(maze) : NO_ROUTE;",
      ],
    ],
  },
  {
    name: "overflows-an-int-under-a-strict-rubric",
    rubric: "strict: { undefined-behaviour: true }",
    fails: ["memory"],
    score: 95,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  int steps = 2147483647;\n  steps += row;\n  return steps ? explore(maze) : NO_ROUTE;",
      ],
    ],
  },
]);
