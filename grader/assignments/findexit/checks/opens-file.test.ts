import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "main-consumes-the-size-line",
    fails: ["opens-file"],
    score: 95,
    edits: [
      ["proj5.cpp", "    Maze puzzle", "    int rows, cols;\n    input >> rows >> cols;\n    Maze puzzle"],
    ],
  },
  {
    name: "main-closes-the-file-too-soon",
    fails: ["opens-file"],
    edits: [["proj5.cpp", "    Maze puzzle", "    input.close();\n    Maze puzzle"]],
  },
  {
    name: "constructor-opens-the-stream-it-is-handed",
    fails: ["opens-file"],
    score: 95,
    edits: [
      ["proj5.cpp", 'input("maze.txt");', "input;"],
      ["maze.cpp", "    maxRows = 0;", '    in.open("maze.txt");\n    maxRows = 0;'],
    ],
  },
  {
    name: "main-peeks-at-the-file-and-rewinds",
    fails: [],
    edits: [
      [
        "proj5.cpp",
        "    Maze puzzle",
        "    int rows = 0;\n    input >> rows;\n    input.seekg(0);\n    Maze puzzle",
      ],
    ],
  },
]);
