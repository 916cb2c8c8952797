import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "dead-ends-keep-their-stars",
    fails: ["marks"],
    score: 94,
    edits: [["creature.cpp", "  if (route == NO_ROUTE) maze.markAsVisited(row, col);\n", ""]],
  },
  {
    name: "route-is-never-starred",
    from: "correct/bool-helper-stays-at-start",
    fails: ["marks"],
    edits: [["creature.cpp", "  maze.markAsPath(r, c);\n", ""]],
  },
  {
    name: "dead-ends-print-as-blanks",
    from: "correct/nearest-first-enum-grid",
    fails: ["marks"],
    edits: [["maze.cpp", '"x *+"', '"x * "']],
  },
  {
    name: "other-mark-symbols",
    fails: [],
    edits: [
      ["maze.cpp", "'*'", "'o'"],
      ["maze.cpp", "'+'", "'.'"],
    ],
    says: { marks: "drawn with o" },
  },
  {
    name: "picture-with-headings",
    fails: [],
    edits: [
      [
        "maze.cpp",
        "const Maze &maze) {\n",
        'const Maze &maze) {\n  out << "*** Maze, " << maze.width << " x " << maze.height << " ***\\n\\n";\n',
      ],
      ["maze.cpp", "  return out;", '  return out << "x wall, * route, + dead end\\n";'],
    ],
  },
  {
    name: "picture-with-spaces-between-cells",
    fails: [],
    edits: [["maze.cpp", "out << maze.cells[row][col];", "out << maze.cells[row][col] << ' ';"]],
  },
  {
    name: "picture-with-red-stars",
    fails: [],
    edits: [
      [
        "maze.cpp",
        "out << maze.cells[row][col];",
        "if (maze.cells[row][col] == '*') out << \"\\033[31m*\\033[0m\";\n      else out << maze.cells[row][col];",
      ],
    ],
  },
  {
    name: "prints-an-extra-row-of-wall",
    from: "correct/member-pointer-table",
    fails: ["marks"],
    edits: [
      [
        "maze.cpp",
        "row < size.first; ++row) {\n    for (int col = 0; col < size.second; ++col) {\n      auto const it",
        "row <= size.first; ++row) {\n    for (int col = 0; col < size.second; ++col) {\n      auto const it",
      ],
    ],
  },
  {
    name: "other-mark-symbols-under-a-strict-rubric",
    rubric: "strict: { mark-symbols: true }",
    fails: ["marks"],
    score: 94,
    edits: [["maze.cpp", "'*'", "'o'"]],
  },
  {
    name: "exit-is-drawn-as-a-letter",
    fails: [],
    edits: [
      [
        "maze.cpp",
        "out << maze.cells[row][col];",
        "out << (row == maze.exitRow && col == maze.exitCol ? 'E' : maze.cells[row][col]);",
      ],
    ],
  },
]);
