import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "rebuilds-the-path-from-neighbouring-stars",
    fails: ["valid-path"],
    may: ["marks", "edge-cases"],
    edits: [
      [
        "maze.h",
        "private:",
        "  // True for a cell that shows a star.\n  bool isPath(int row, int col) const {\n    return row >= 0 && row < height && col >= 0 && col < width && cells[row][col] == '*';\n  }\n\nprivate:",
      ],
      [
        "creature.cpp",
        "  return explore(maze);",
        "  int r = row, c = col;\n  const std::string found = explore(maze);\n  if (found == NO_ROUTE) return found;\n  std::string path;\n  char last = ' ';\n  while (path.size() < found.size()) {\n    if (last != 'S' && maze.isPath(r - 1, c)) { last = 'N'; --r; }\n    else if (last != 'E' && maze.isPath(r, c - 1)) { last = 'W'; --c; }\n    else if (last != 'N' && maze.isPath(r + 1, c)) { last = 'S'; ++r; }\n    else if (last != 'W' && maze.isPath(r, c + 1)) { last = 'E'; ++c; }\n    else break;\n    path += last;\n  }\n  return path;",
      ],
    ],
  },
  {
    name: "never-marks-the-start",
    from: "correct/go-functions-call-each-other",
    fails: ["valid-path"],
    may: ["edge-cases"],
    edits: [["creature.cpp", "\tMaze.markAsPath(Row, Col); // never come back through the start\n", ""]],
  },
  {
    name: "another-order-than-the-required-one",
    from: "class/correct-other-order",
    rubric: "settings: { order: WENS, noRoute: none }",
    fails: ["valid-path", "no-path"],
    says: { "valid-path": "required order W, E, N, S" },
  },
]);
