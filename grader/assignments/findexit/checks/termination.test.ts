import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "explores-on-after-the-exit",
    fails: ["termination"],
    score: 90,
    edits: [["maze.cpp", "if (!found)", "if (maze[row][col] != 'X')"]],
  },
  {
    name: "only-the-west-move-ignores-the-flag",
    from: "correct/mutual-recursion",
    fails: ["termination"],
    edits: [
      [
        "maze.cpp",
        "    if (escaped)\n        return;\n    FindExit(row, column - 1",
        "    FindExit(row, column - 1",
      ],
    ],
  },
]);
