import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "main-builds-an-empty-default-maze",
    fails: ["instantiates-maze"],
    score: 90,
    edits: [
      [
        "maze.h",
        "public:\n",
        "public:\n    // Makes a maze with no cells.\n    Maze() : maze(), maxRows(0), maxCols(0) {}\n",
      ],
      ["proj5.cpp", "Maze puzzle(input);", "Maze puzzle;"],
    ],
  },
]);
