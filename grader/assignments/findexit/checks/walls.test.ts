import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "drops-crumbs-on-walls",
    fails: ["walls"],
    score: 95,
    edits: [
      [
        "maze.cpp",
        "col - 1, found);\n        }\n",
        "col - 1, found);\n        }\n        else\n        {\n            maze[row][col] = '*';\n        }\n",
      ],
    ],
  },
  {
    name: "walks-through-inner-walls",
    fails: ["walls"],
    may: ["print-placement"],
    edits: [
      [
        "maze.cpp",
        "maze[row][col] == 'O'",
        "row >= 1 && row <= maxRows && col >= 1 && col <= maxCols && maze[row][col] != '*'",
      ],
    ],
  },
]);
