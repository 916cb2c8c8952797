import { expect } from "vitest";
import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "maze-reads-only-windows-line-ends",
    fails: [],
    edits: [
      [
        "maze.cpp",
        "  std::getline(in, line);\n  for",
        "  if (in.peek() == '\\r') std::getline(in, line);\n  for",
      ],
    ],
    verify: (grade) => expect(grade.notes[0].message).toContain("Windows line ends"),
  },
  {
    name: "maze-reads-only-windows-line-ends-and-the-path-is-backwards",
    fails: ["sample-path", "unique-path", "valid-path"],
    runsCommands: true,
    edits: [
      ["maze.cpp", "  std::getline(in, line);\n  for", "  in.ignore(2);\n  for"],
      ["creature.cpp", "rest.insert(0, 1, letter)", "rest += letter"],
    ],
  },
  {
    name: "column-first-that-running-cannot-confirm",
    fails: ["sample-path", "unique-path", "valid-path", "at-exit"],
    waits: ["interface", "prints-location"],
    spared: ["marks", "memory", "recursion"],
    edits: [
      ["creature.cpp", "row(startRow), col(startCol)", "row(startCol), col(startRow)"],
      ["creature.cpp", "rest.insert(0, 1, letter)", "rest.insert(0, 1, letter + 32)"],
      ["creature.cpp", "atExit", "isThere"],
      ["creature.h", "atExit", "isThere"],
    ],
  },
  {
    name: "draws-the-maze-and-pauses-at-every-move",
    fails: [],
    edits: [
      ["maze.h", "<ostream>", "<iostream>\n#include <unistd.h>"],
      [
        "creature.cpp",
        "  if (!maze.isClear(row + down",
        "  std::cout << maze;\n  usleep(200000);\n  if (!maze.isClear(row + down",
      ],
    ],
  },
  {
    name: "inserter-leaves-out-the-marks-that-another-function-draws",
    fails: [],
    edits: [
      ["maze.cpp", "out << maze.cells[row][col];", "out << (maze.cells[row][col] == 'x' ? 'x' : ' ');"],
      [
        "maze.h",
        "private:",
        "  // Draws the marks too.\n  void showSolved(std::ostream &out) const {\n    for (int row = 0; row < height; ++row) out << cells[row] << '\\n';\n  }\n\nprivate:",
      ],
    ],
  },
  {
    name: "maze-skips-the-blanks",
    fails: [],
    waits: ["sample-path", "unique-path", "valid-path"],
    may: ["no-path", "marks", "memory", "edge-cases"],
    edits: [
      [
        "maze.cpp",
        "    std::getline(in, line);\n    line.resize(width, 'x');\n    line.copy(cells[row], width);",
        "    for (int col = 0; col < width; ++col) in >> cells[row][col];",
      ],
    ],
    spared: ["recursion"],
  },
  {
    name: "maze-swaps-width-and-height",
    fails: [],
    waits: ["sample-path", "unique-path", "valid-path"],
    may: ["no-path", "marks", "memory", "edge-cases"],
    edits: [["maze.cpp", "in >> width >> height", "in >> height >> width"]],
    spared: ["recursion"],
  },
  {
    name: "prints-in-solve-and-in-the-maze-constructor",
    fails: [],
    edits: [
      ["maze.h", "<ostream>", "<iostream>"],
      [
        "maze.cpp",
        "    line.copy(cells[row], width);\n  }",
        "    line.copy(cells[row], width);\n  }\n  std::cout << *this;",
      ],
      [
        "creature.cpp",
        "  return explore(maze);",
        '  std::cout << "Path: searching...\\n" << maze;\n  const std::string route = explore(maze);\n  std::cerr << "stopped at " << *this;\n  std::cout << "done";\n  return route;',
      ],
    ],
  },
  {
    name: "own-main-aborts-on-an-assert",
    fails: [],
    edits: [
      ["main.cpp", "#include <iostream>", "#include <cassert>\n#include <iostream>"],
      ["main.cpp", "  std::cout <<", '  assert(path == "EEENNN");\n  std::cout <<'],
    ],
    verify: (grade) => expect(grade.notes[0].message).toMatch(/own main.*failed assert/),
  },
]);
