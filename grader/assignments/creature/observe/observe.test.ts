import { expect } from "vitest";
import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "maze-reads-only-windows-line-ends",
    fails: [],
    waits: ["sample-path", "unique-path", "valid-path", "marks"],
    may: ["no-path", "memory"],
    edits: [
      [
        "maze.cpp",
        "  std::getline(in, line);\n  for",
        "  if (in.peek() == '\\r') std::getline(in, line);\n  for",
      ],
    ],
    spared: ["recursion"],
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
