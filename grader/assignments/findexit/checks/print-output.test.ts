import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "print-defined-in-the-header",
    fails: [],
    edits: [
      ["maze.h", "#include <fstream>", "#include <fstream>\n#include <iostream>"],
      [
        "maze.h",
        "    void Print();\n",
        "\n    // Shows the play area, one row to a line.\n    void Print()\n    {\n        std::cout << \"Maze state:\\n\";\n        for (int y = 1; y <= maxRows; y++)\n        {\n            for (int x = 1; x <= maxCols; x++)\n                std::cout << ' ' << maze[y][x];\n            std::cout << '\\n';\n        }\n    }\n",
      ],
      ["maze.cpp", "// Shows the play area", "/* moved to the header\n// Shows the play area"],
      ["maze.cpp", "\n// Steps onto", "*/\n\n// Steps onto"],
    ],
  },
  {
    name: "print-drops-the-last-column",
    fails: ["print-output"],
    score: 90,
    edits: [["maze.cpp", "x <= maxCols", "x < maxCols"]],
  },
  {
    name: "print-is-transposed",
    fails: ["print-output"],
    edits: [
      ["maze.cpp", "y <= maxRows", "y <= maxCols"],
      ["maze.cpp", "x <= maxCols", "x <= maxRows"],
      ["maze.cpp", "maze[y][x]", "maze[x][y]"],
    ],
  },
  {
    name: "print-hides-the-crumbs",
    fails: ["print-output"],
    edits: [["maze.cpp", "maze[y][x]", "(maze[y][x] == '*' ? 'O' : maze[y][x])"]],
  },
  {
    name: "trying-for-exploring-and-spaces-after-cells",
    fails: [],
    edits: [
      ["maze.cpp", "Exploring ", "Trying "],
      ["maze.cpp", "' ' << maze[y][x]", "maze[y][x] << ' '"],
    ],
  },
  {
    name: "no-spaces-and-no-print-from-main",
    fails: [],
    edits: [
      ["maze.cpp", "' ' << maze[y][x]", "maze[y][x]"],
      ["proj5.cpp", "    puzzle.Print();\n", ""],
    ],
  },
  { name: "the-model-under-an-exact-comparison", rubric: "settings: { comparison: exact }", fails: [] },
  {
    name: "other-wording-under-an-exact-comparison",
    rubric: "settings: { comparison: exact }",
    fails: ["print-output"],
    says: { "print-output": "wording or spacing" },
    edits: [["maze.cpp", "Exploring ", "Trying "]],
  },
  {
    name: "a-wrong-order-is-not-charged-again-under-an-exact-comparison",
    from: "class/wrong-order",
    rubric: "settings: { comparison: exact }",
    fails: ["order"],
  },
  {
    name: "print is neither defined nor called",
    fails: ["print-output", "print-placement"],
    edits: [
      ["maze.cpp", "// Shows the play area", "/* Shows the play area"],
      ["maze.cpp", "\n// Steps onto", "*/\n\n// Steps onto"],
      ["maze.cpp", "            Print();\n", ""],
      ["proj5.cpp", "    puzzle.Print();\n", ""],
    ],
  },
]);
