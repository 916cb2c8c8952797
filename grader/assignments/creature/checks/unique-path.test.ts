import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";
import { outputOf } from "#testing/reproduce";

testExamples("creature", [
  {
    name: "keeps-dead-end-letters",
    from: "correct/path-member-prints-moves",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["edge-cases"],
    score: 65,
    edits: [["creature.cpp", "    trail.pop_back();\n", ""]],
    async verify(grade, files) {
      const [evidence] = lineOf(grade, "unique-path").evidence;
      const { pictures, replay } = evidence;
      expect(pictures.actual.rows.join("").length).toBeLessThanOrEqual(16);
      expect(pictures.actual.route[replay.partsAt]).toEqual(pictures.actual.wrong);
      expect(replay.of).toBe("path");
      expect(evidence.message).toContain(`step ${replay.partsAt}`);
      expect(pictures.expected.route.at(-1)).toEqual(pictures.expected.exit);
      expect(await outputOf(evidence, files)).toContain(evidence.actual);
    },
  },
  {
    name: "keeps-dead-end-letters-but-passes-the-sample",
    from: "correct/path-member-prints-moves",
    fails: ["unique-path", "valid-path"],
    may: ["edge-cases"],
    score: 75,
    edits: [
      ["creature.cpp", "    trail.pop_back();\n", ""],
      ["creature.cpp", "    if (!escaped) goSouth(maze);\n    if (!escaped) goWest(maze);\n", ""],
      [
        "creature.cpp",
        "goEast(maze);",
        "goEast(maze);\n    if (!escaped) goSouth(maze);\n    if (!escaped) goWest(maze);",
      ],
    ],
  },
  {
    name: "backs-out-of-one-cell-only",
    from: "correct/member-pointer-table",
    fails: ["unique-path", "valid-path"],
    may: ["edge-cases"],
    edits: [
      [
        "creature.cpp",
        "  if (!maze.isClear(row, col))",
        "  static int retreats = 0;\n  if (retreats > 1 || !maze.isClear(row, col))",
      ],
      ["creature.cpp", "  maze.markAsPath(row, col);", "  retreats = 0;\n  maze.markAsPath(row, col);"],
      ["creature.cpp", "  maze.markAsVisited(row, col);", "  ++retreats;\n  maze.markAsVisited(row, col);"],
    ],
  },
  {
    name: "misses-exits-in-a-side-wall",
    fails: ["unique-path", "valid-path"],
    may: ["edge-cases"],
    edits: [
      ["creature.cpp", '  if (atExit(maze)) return "";', '  if (!cameSideways && atExit(maze)) return "";'],
      ["creature.cpp", "  col += right;", "  col += right;\n  cameSideways = right != 0;"],
      ["creature.h", "  int col;", "  int col;\n  bool cameSideways = false;"],
    ],
  },
  {
    name: "searches-on-after-success-but-keeps-the-route",
    from: "correct/member-pointer-table",
    fails: [],
    edits: [
      ["creature.cpp", "  for (Move move : moves) {", "  std::string found;\n  for (Move move : moves) {"],
      [
        "creature.cpp",
        "      return route;\n  }",
        "      found = route;\n  }\n  if (!found.empty())\n    return found;",
      ],
    ],
  },
  {
    name: "gives-up-after-3000-moves",
    from: "correct/path-member-prints-moves",
    fails: ["unique-path", "valid-path"],
    edits: [
      [
        "creature.cpp",
        "if (!maze.isClear(toRow, toCol))",
        "if (trail.size() > 3000 || !maze.isClear(toRow, toCol))",
      ],
    ],
  },
  {
    name: "never-tries-west",
    fails: ["unique-path", "valid-path"],
    says: { "unique-path": "no maze that needs a step west" },
    edits: [["creature.cpp", "route = goWest(maze)", "route = NO_ROUTE"]],
  },
  {
    name: "recurses-for-ever-and-prints-as-it-goes",
    fails: ["sample-path", "unique-path", "valid-path", "no-path"],
    may: ["marks"],
    says: { "sample-path": "endless recursion" },
    verify: (grade) => expect(lineOf(grade, "sample-path").evidence[0].line).toBe(42),
    edits: [
      ["creature.cpp", '#include "creature.h"', '#include "creature.h"\n\n#include <iostream>'],
      ["creature.cpp", "  maze.markAsPath(row, col);", "  std::cout << maze;"],
      ["creature.cpp", "if (route == NO_ROUTE) maze.markAsVisited(row, col);", ""],
    ],
  },
  {
    name: "solve-never-returns-its-result",
    fails: ["sample-path", "unique-path", "valid-path", "no-path", "warnings"],
    says: { "unique-path": "solve reached its end without returning a value" },
    runsCommands: true,
    edits: [["creature.cpp", "  return explore(maze);", "  explore(maze);"]],
  },
  {
    name: "returns-the-picture",
    fails: ["sample-path", "unique-path", "valid-path"],
    says: { "unique-path": "a picture of the maze" },
    edits: [
      ["creature.cpp", '#include "creature.h"', '#include "creature.h"\n\n#include <sstream>'],
      [
        "creature.cpp",
        "  return explore(maze);",
        "  explore(maze);\n  std::ostringstream out;\n  out << maze;\n  return out.str();",
      ],
    ],
  },
]);
