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
    says: { memory: "used index -1 of an array.*in isClear, called from line \\d+ of creature.cpp" },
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
    may: ["unique-path", "valid-path", "no-path", "marks"],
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
  {
    name: "local-flag-is-never-set",
    fails: ["memory"],
    score: 95,
    says: { memory: "depends on stuck" },
    edits: [
      [
        "creature.cpp",
        "  maze.markAsPath(row, col);",
        "  int spare;\n  bool stuck;\n  spare = row;\n  if (spare < 0) stuck = true;\n  if (stuck) return NO_ROUTE;\n  maze.markAsPath(row, col);",
      ],
    ],
  },
  {
    name: "member-flag-is-never-set",
    fails: ["memory"],
    score: 95,
    says: { memory: "gives none to done" },
    edits: [
      ["creature.h", "  int col;", "  int col;\n  bool done;"],
      ["creature.cpp", "  return explore(maze);", '  return done ? "" : explore(maze);'],
    ],
  },
  {
    name: "locals-are-set-before-they-are-read",
    fails: [],
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        '  int i, *none, seen[4];\n  switch (row) {\n    case 0: char c; c = 1; i = c; break;\n    default: i = 0;\n  }\n  none = seen;\n  for (int j; (j = i) < 4; i++) none[j] = 0;\n  return seen[0] ? "" : explore(maze);',
      ],
    ],
  },
  {
    name: "picks-its-order-at-random",
    fails: [],
    edits: [
      [
        "creature.cpp",
        '#include "creature.h"',
        '#include "creature.h"\n\n#include <random>\n\nstatic std::random_device dice;',
      ],
      ["creature.cpp", "route = goWest(maze);", "route = dice() % 2 ? goWest(maze) : NO_ROUTE;"],
      [
        "creature.cpp",
        "route = goSouth(maze);",
        "route = goSouth(maze);\n  if (route == NO_ROUTE) route = goWest(maze);",
      ],
    ],
  },
]);
