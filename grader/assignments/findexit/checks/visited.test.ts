import { testExamples } from "#testing/examples";

testExamples("findexit", [
  { name: "crumb-is-a-dot", fails: ["visited"], score: 95, edits: [["maze.cpp", "= '*';", "= '.';"]] },
  {
    name: "erases-crumbs-on-the-way-out",
    fails: ["visited"],
    edits: [
      [
        "maze.cpp",
        "col - 1, found);\n",
        "col - 1, found);\n            if (found)\n                maze[row][col] = 'O';\n",
      ],
    ],
  },
  {
    name: "erases-crumbs-when-backtracking",
    fails: ["visited", "crash"],
    edits: [
      [
        "maze.cpp",
        "col - 1, found);\n",
        "col - 1, found);\n            if (!found)\n                maze[row][col] = 'O';\n",
      ],
    ],
  },
  {
    name: "never-marks-and-recurses-forever",
    fails: ["visited", "crash"],
    score: 60,
    edits: [["maze.cpp", "            maze[row][col] = '*';\n", ""]],
  },
]);
