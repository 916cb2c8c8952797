import { testExamples } from "#testing/examples";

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
    fails: ["interface", "at-exit"],
    score: 95,
    edits: [
      ["creature.h", "  bool atExit(const Maze& maze) const;  // Standing on the exit?\n", ""],
      [
        "creature.cpp",
        "bool Creature::atExit(const Maze& maze) const {  // Row and column must both agree.\n  return y == maze.getExitRow() && x == maze.getExitColumn();\n}\n\n",
        "",
      ],
    ],
  },
]);
