import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "border-made-of-blanks",
    fails: ["constructor-builds-maze"],
    score: 85,
    edits: [["maze.cpp", "maze[i][j] = 'X';", "maze[i][j] = ' ';"]],
  },
  {
    name: "border-incomplete-at-eight-columns",
    fails: ["constructor-builds-maze"],
    edits: [["maze.cpp", "j < 10", "j < 9"]],
  },
  {
    name: "border-lacks-its-last-corner",
    from: "correct/latin1-stepping",
    fails: ["constructor-builds-maze"],
    edits: [
      ["maze.cpp", "i<=maxRows+1", "i<maxRows+1"],
      ["maze.cpp", "j<=maxCols+1", "j<maxCols+1"],
    ],
  },
  {
    name: "reads-columns-before-rows",
    fails: ["constructor-builds-maze"],
    edits: [["maze.cpp", "in >> maxRows >> maxCols;", "in >> maxCols >> maxRows;"]],
  },
  {
    name: "constructor-refuses-a-single-row",
    fails: ["constructor-builds-maze"],
    edits: [
      ["maze.cpp", "#include <iostream>", "#include <cstdlib>\n#include <iostream>"],
      [
        "maze.cpp",
        "    in >> maxRows >> maxCols;\n",
        '    in >> maxRows >> maxCols;\n    if (maxRows < 2)\n    {\n        std::cout << "That map is too small.\\n";\n        std::exit(1);\n    }\n',
      ],
    ],
  },
  {
    name: "constructor-always-dies-and-sizes-count-the-border",
    fails: ["constructor-builds-maze", "crash"],
    edits: [
      ["maze.cpp", "    maxRows = 0;", "    throw 0;"],
      ["maze.cpp", "y <= maxRows", "y < maxRows - 1"],
      ["maze.cpp", "x <= maxCols", "x < maxCols - 1"],
    ],
  },
  {
    name: "sizes-count-the-border-but-print-omits-it",
    from: "correct/sizes-with-border",
    fails: [],
    edits: [
      ["maze.cpp", "int a = 0; a < maxRows;", "int a = 1; a < maxRows - 1;"],
      ["maze.cpp", "int b = 0; b < maxCols;", "int b = 1; b < maxCols - 1;"],
    ],
  },
  {
    name: "sizes-with-the-border-are-read-swapped",
    from: "correct/sizes-with-border",
    fails: ["constructor-builds-maze"],
    may: ["crash"],
    edits: [["maze.cpp", "fin >> maxRows >> maxCols;", "fin >> maxCols >> maxRows;"]],
  },
  {
    name: "constructor-stores-the-line-ends",
    fails: ["constructor-builds-maze"],
    says: { "constructor-builds-maze": "holds a line end" },
    edits: [["maze.cpp", "in >> maze[r][c];", "in.get(maze[r][c]);"]],
  },
  {
    name: "heap rows are read no further than they go",
    from: "misjudged/heap-rows-sized-to-the-maze",
    fails: ["other.data-members"],
  },
  {
    name: "nor are rows from malloc",
    from: "misjudged/heap-rows-sized-to-the-maze",
    fails: ["other.data-members"],
    edits: [
      ["maze.cpp", "<iostream>", "<iostream>\n#include <cstdlib>"],
      ["maze.cpp", "new char*[maxRows + 2]", "(char**)calloc(maxRows + 2, sizeof(char*))"],
      ["maze.cpp", "new char[maxCols + 2]", "(char*)malloc(maxCols + 2)"],
    ],
  },
  {
    name: "a search that a misread member keeps at the start waits",
    from: "misjudged/order-from-file-with-look-ahead",
    fails: ["constructor-builds-maze"],
    waits: ["recursion"],
    spared: ["*"],
  },
  {
    name: "locals hide the sizes",
    fails: ["constructor-builds-maze"],
    may: ["crash"],
    edits: [["maze.cpp", "maxRows = 0;\n    maxCols = 0;", "int maxRows, maxCols;"]],
  },
  {
    name: "an array that takes the column first everywhere is no mistake",
    fails: [],
    edits: [
      ["maze.cpp", "maze[r][c]", "maze[c][r]"],
      ["maze.cpp", "maze[y][x]", "maze[x][y]"],
      ["maze.cpp", "maze[row][col]", "maze[col][row]"],
    ],
  },
  {
    name: "in the constructor alone it is",
    fails: ["constructor-builds-maze"],
    edits: [["maze.cpp", "maze[r][c]", "maze[c][r]"]],
  },
  {
    name: "a search is not charged for an exit that the constructor misplaced",
    fails: ["constructor-builds-maze"],
    edits: [
      ["maze.h", "int maxCols;", "int maxCols;\n    int goal = 0;"],
      ["maze.cpp", "maxRows >> maxCols", "maxCols >> maxRows"],
      ["maze.cpp", "in >> maze[r][c];", "in >> maze[r][c];\n if (maze[r][c] == 'E') goal = r * 10 + c;"],
      ["maze.cpp", "maze[row][col] == 'E'", "row * 10 + col == goal"],
    ],
  },
]);
