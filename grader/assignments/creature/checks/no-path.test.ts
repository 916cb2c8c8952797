import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";
import { outputOf } from "#testing/reproduce";

testExamples("creature", [
  {
    name: "tries-again-for-ever",
    fails: ["no-path"],
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route = NO_ROUTE;\n  while (route == NO_ROUTE) route = explore(maze);\n  return route;",
      ],
    ],
    verify: (grade) =>
      expect(lineOf(grade, "no-path").evidence[0]).toMatchObject({ file: "creature.cpp", line: 21 }),
  },
  {
    name: "no-route-returns-the-moves-it-tried",
    from: "correct/path-member-prints-moves",
    fails: ["no-path"],
    score: 97,
    edits: [
      ["creature.h", "string trail;", "string trail, tried;"],
      ["creature.cpp", "trail.push_back(move);", "trail.push_back(move);\n    tried.push_back(move);"],
      ["creature.cpp", '"There is no way out."', "tried"],
    ],
  },
  {
    name: "no-route-overflows-the-stack",
    fails: ["no-path"],
    may: ["edge-cases"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route = explore(maze);\n  if (route == NO_ROUTE) route = solve(maze);\n  return route;",
      ],
    ],
  },
  {
    name: "no-route-hangs",
    fails: ["no-path"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route;\n  while (!atExit(maze)) route = explore(maze);\n  return route;",
      ],
    ],
  },
  {
    name: "no-route-throws",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["no-path"],
    score: 97,
    edits: [
      ["creature.cpp", '#include "creature.h"', '#include "creature.h"\n\n#include <stdexcept>'],
      ["creature.cpp", 'return "NO PATH";', 'throw std::runtime_error("trapped");'],
    ],
  },
  {
    name: "no-route-calls-exit-0",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["no-path"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        '#include "creature.h"',
        '#include "creature.h"\n\n#include <cstdlib>\n#include <iostream>',
      ],
      ["creature.cpp", 'return "NO PATH";', 'std::cout << "Trapped!" << std::endl;\n        std::exit(0);'],
    ],
  },
  {
    name: "another-result-than-the-required-one",
    rubric: "settings: { order: WENS, noRoute: none }",
    fails: ["no-path"],
  },
  {
    name: "falls-off-the-end-and-is-right-by-luck",
    fails: ["no-path", "warnings"],
    score: 96,
    says: { "no-path": "solve reached its end" },
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route = explore(maze);\n  if (route != NO_ROUTE) return route;",
      ],
    ],
    async verify(grade, files) {
      expect((await outputOf(lineOf(grade, "no-path").evidence[0], files)).join()).toContain(
        "without returning a value",
      );
    },
  },
  {
    name: "helper-lacks-a-return-that-nobody-reads",
    fails: ["warnings"],
    score: 99,
    edits: [
      ["maze.h", "void markAsPath", "bool markAsPath"],
      ["maze.cpp", "void Maze::markAsPath", "bool Maze::markAsPath"],
    ],
  },
]);
