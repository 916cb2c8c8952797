import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "hard-codes-the-sample-answer",
    fails: ["sample-path", "unique-path", "valid-path", "no-path", "marks", "recursion"],
    may: ["memory", "edge-cases"],
    edits: [
      [
        "creature.cpp",
        "solve(Maze &maze) {\n  return explore(maze);",
        'solve(Maze &) {\n  return "EEENNNEEEEEESEESSSEEENNNNN";',
      ],
    ],
  },
  {
    name: "keeps-dead-end-letters-from-the-start-cell",
    from: "correct/path-member-prints-moves",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["edge-cases"],
    edits: [
      ["creature.cpp", "    trail.pop_back();", "    if (depth > 0)\n        trail.pop_back();"],
      [
        "creature.cpp",
        "    wander(maze);\n    if (escaped)",
        "    depth++;\n    wander(maze);\n    depth--;\n    if (escaped)",
      ],
      ["creature.h", "    string trail;", "    int depth = 0;\n    string trail;"],
    ],
  },
  {
    name: "searches-on-after-success",
    from: "correct/path-member-prints-moves",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["edge-cases"],
    edits: [
      ["creature.cpp", "if (!escaped) go", "go"],
      [
        "creature.cpp",
        "    if (escaped)\n        return;\n    trail.pop_back();",
        "    if (!escaped)\n        trail.pop_back();",
      ],
    ],
  },
  {
    name: "returns-the-path-backwards",
    from: "correct/bool-helper-stays-at-start",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["marks", "edge-cases"],
    edits: [["creature.cpp", "  std::reverse(path.begin(), path.end());\n", ""]],
  },
  {
    name: "returns-the-path-with-its-label",
    fails: ["sample-path", "unique-path", "valid-path"],
    says: { "sample-path": "other text around it" },
    edits: [["creature.cpp", "  return explore(maze);", '  return "Path: " + explore(maze);']],
  },
]);
