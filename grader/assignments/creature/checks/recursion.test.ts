import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "solve-uses-a-loop",
    fails: ["recursion"],
    score: 90,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string path;\n  maze.markAsPath(row, col);\n  while (!atExit(maze)) {\n    if (maze.isClear(row, col - 1)) { --col; path += 'W'; }\n    else if (maze.isClear(row, col + 1)) { ++col; path += 'E'; }\n    else if (maze.isClear(row - 1, col)) { --row; path += 'N'; }\n    else if (maze.isClear(row + 1, col)) { ++row; path += 'S'; }\n    else if (path.empty()) return NO_ROUTE;\n    else {\n      maze.markAsVisited(row, col);\n      row += (path.back() == 'N') - (path.back() == 'S');\n      col += (path.back() == 'W') - (path.back() == 'E');\n      path.pop_back();\n    }\n    maze.markAsPath(row, col);\n  }\n  return path;",
      ],
    ],
  },
]);
