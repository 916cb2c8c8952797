import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "at-exit-accepts-the-row-or-the-column",
    from: "correct/bool-helper-stays-at-start",
    fails: ["at-exit"],
    score: 97,
    edits: [["creature.cpp", "y == maze.getExitRow() && x ==", "y == maze.getExitRow() || x =="]],
  },
  {
    name: "at-exit-ignores-the-column-and-the-search-uses-it",
    fails: ["at-exit"],
    may: ["unique-path", "valid-path", "no-path", "edge-cases"],
    edits: [["creature.cpp", " && col == maze.getExitColumn()", ""]],
  },
  {
    name: "no-at-exit",
    from: "correct/bool-helper-stays-at-start",
    fails: ["at-exit"],
    score: 97,
    edits: [
      ["creature.h", "  bool atExit(const Maze& maze) const;  // Standing on the exit?\n", ""],
      [
        "creature.cpp",
        "bool Creature::atExit(const Maze& maze) const {  // Row and column must both agree.\n  return y == maze.getExitRow() && x == maze.getExitColumn();\n}\n\n",
        "",
      ],
    ],
  },
  {
    name: "commands-for-a-search-with-a-correct-at-exit-say-so",
    fails: ["at-exit", "marks"],
    edits: [
      ["creature.cpp", " && col == maze.getExitColumn()", ""],
      ["creature.cpp", "  if (route == NO_ROUTE) maze.markAsVisited(row, col);\n", ""],
    ],
    verify: (grade) => expect(lineOf(grade, "marks").evidence[0].reproduce).toMatch(/^# First mend atExit/),
  },
]);
