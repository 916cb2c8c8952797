import { expect, test } from "vitest";
import { findingOf } from "#testing/creature-snippets";
import { testExamples } from "#testing/examples";
import { outcomeOf } from "#testing/snippets";
import { creatureInterface } from "./interface.ts";

const HEADER = `class Maze {};
class Creature {
public:
  Creature(int row, int col) {}
  string solve(Maze &m) { return goNorth(m); }
  bool atExit(const Maze &m) const { return r == 0; }
  string goNorth(Maze &m) { r--; }
  string goSouth(Maze &m) { r++; }
  string goEast(Maze &m) { c++; }
  string goWest(Maze &m) { c--; }
  friend ostream &operator<<(ostream &out, const Creature &c) { return out; }
};`;

test.each([
  ["string solve", "std::string solve", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m, int depth = 0)", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m) const", "pass", undefined],
  ["solve(Maze &m)", "solve(Maze &m, int depth)", "other parameters", 1],
  ["Maze &m", "Maze *m", "pointer", 1],
  [" go", " Go", "letter case", 1],
  [" go", " move", "other name", 1],
  ["string go", "bool go", "return type", 1],
  ["m) const", "m)", "const dropped", 1],
  ["  bool atExit", "private: bool atExit", "private", 1],
  ["int row, int col", "int row", "other parameters", 1],
  ["{ r++; }", '{ return "X"; }', "missing function", 1],
  ["{ r--; }", '{ return "N"; }', "pass", undefined],
  ["{ r++; }", ";", "missing function", 1],
  ["atExit", "other", "pass", undefined],
  ["operator<<", "other", "pass", undefined],
  ["  string solve", "  string solve(Maze *m) { return solve(*m); }\n  string solve", "pass", undefined],
  ["\n};", "\nprivate: bool atExit(Spot s) const { return s.r == 0; }\n};", "pass", undefined],
  ["const Maze &m", "Maze m", "by value", 1],
  ["Creature", "Walker", "class name", 1],
])("%s as %s: %s", async (passage, replacement, outcome, count) => {
  const finding = await findingOf(creatureInterface, HEADER.replaceAll(passage, replacement));
  expect([outcomeOf(finding), finding.count]).toEqual([outcome, count]);
});

test("a creature and its search are found under names of their own", async () => {
  const code = HEADER.replaceAll("Creature", "Robot")
    .replaceAll("Maze", "Cave")
    .replace("solve", "escape")
    .replace("r--;", "r--; escape(m);");
  expect((await findingOf(creatureInterface, code)).mistake).toBe("class name; other name");
});

testExamples("creature", [
  {
    name: "maze-passed-by-pointer",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.h", "Maze &maze", "Maze *maze"],
      ["creature.cpp", "Maze &maze", "Maze *maze"],
      ["creature.cpp", "maze.", "maze->"],
      ["main.cpp", "solve(maze)", "solve(&maze)"],
    ],
  },
  {
    name: "capitalised-function-names",
    fails: ["interface"],
    score: 98,
    edits: [
      ["maze.h", "isClear", "IsClear"],
      ["maze.h", "markAs", "MarkAs"],
      ["maze.h", "getExit", "GetExit"],
      ["maze.cpp", "isClear", "IsClear"],
      ["maze.cpp", "markAs", "MarkAs"],
      ["maze.cpp", "getExit", "GetExit"],
      ["creature.h", "solve(", "Solve("],
      ["creature.h", "atExit", "AtExit"],
      ["creature.h", "goNorth", "GoNorth"],
      ["creature.h", "goSouth", "GoSouth"],
      ["creature.h", "goEast", "GoEast"],
      ["creature.h", "goWest", "GoWest"],
      ["creature.cpp", "solve(", "Solve("],
      ["creature.cpp", "atExit", "AtExit"],
      ["creature.cpp", "goNorth", "GoNorth"],
      ["creature.cpp", "goSouth", "GoSouth"],
      ["creature.cpp", "goEast", "GoEast"],
      ["creature.cpp", "goWest", "GoWest"],
      ["creature.cpp", "isClear", "IsClear"],
      ["creature.cpp", "markAs", "MarkAs"],
      ["creature.cpp", "getExit", "GetExit"],
      ["main.cpp", "solve(", "Solve("],
    ],
  },
  {
    name: "lower-case-class-names",
    from: "correct/straight-ahead-first",
    fails: ["interface"],
    score: 98,
    edits: [
      ["maze.h", "Maze", "maze"],
      ["maze.cpp", "Maze", "maze"],
      ["creature.h", "Maze", "maze"],
      ["creature.h", "Creature", "creature"],
      ["creature.cpp", "Maze", "maze"],
      ["creature.cpp", "Creature", "creature"],
      ["main.cpp", "Maze", "maze"],
      ["main.cpp", "Creature", "creature"],
    ],
  },
  {
    name: "helpers-are-private",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.h", "private:\n", ""],
      ["creature.h", "  // True when the creature", "private:\n  // True when the creature"],
    ],
  },
  {
    name: "pointer-and-private-are-two-changes",
    fails: ["interface"],
    score: 96,
    edits: [
      ["creature.h", "solve(Maze &maze)", "solve(Maze *maze)"],
      [
        "creature.cpp",
        "solve(Maze &maze) {\n  return explore(maze);",
        "solve(Maze *maze) {\n  return explore(*maze);",
      ],
      ["main.cpp", "solve(maze)", "solve(&maze)"],
      ["creature.h", "private:\n", ""],
      ["creature.h", "  // A route whose first move is up", "private:\n  // A route whose first move is up"],
    ],
  },
  {
    name: "no-go-functions",
    fails: ["interface"],
    score: 92,
    edits: [
      [
        "creature.h",
        '  // A route whose first move is up, or "X".\n  std::string goNorth(Maze &maze);\n  // A route whose first move is down, or "X".\n  std::string goSouth(Maze &maze);\n  // A route whose first move is right, or "X".\n  std::string goEast(Maze &maze);\n  // A route whose first move is left, or "X".\n  std::string goWest(Maze &maze);\n\n',
        "",
      ],
      [
        "creature.cpp",
        "\n// One row up.\nstd::string Creature::goNorth(Maze &maze) { return step(maze, -1, 0, 'N'); }\n\n// One row down.\nstd::string Creature::goSouth(Maze &maze) { return step(maze, 1, 0, 'S'); }\n\n// One column right.\nstd::string Creature::goEast(Maze &maze) { return step(maze, 0, 1, 'E'); }\n\n// One column left.\nstd::string Creature::goWest(Maze &maze) { return step(maze, 0, -1, 'W'); }\n",
        "",
      ],
      ["creature.cpp", "goNorth(maze)", "step(maze, -1, 0, 'N')"],
      ["creature.cpp", "goSouth(maze)", "step(maze, 1, 0, 'S')"],
      ["creature.cpp", "goEast(maze)", "step(maze, 0, 1, 'E')"],
      ["creature.cpp", "goWest(maze)", "step(maze, 0, -1, 'W')"],
    ],
  },
  {
    name: "at-exit-and-location-pay-on-their-own-lines",
    from: "correct/bool-helper-stays-at-start",
    fails: ["interface", "at-exit", "prints-location"],
    score: 86,
    add: {
      "creature.h":
        '#pragma once\n#include "maze.h"\n\nclass Creature {\n public:\n  Creature(int row, int col);  // Sets the position.\n  string solve(Maze& maze);    // Plans a route.\n\n private:\n  bool search(Maze& maze, int r, int c, string& path);  // Depth-first search.\n  int y, x;\n};\n',
      "creature.cpp":
        "#include \"creature.h\"\n\n// Stores the start.\nCreature::Creature(int row, int col) : y(row), x(col) {}\n\n// Empty if the exit is out of reach.\nstring Creature::solve(Maze& maze) {\n  string path;\n  search(maze, y, x, path);\n  return path;\n}\n\n// Builds the path from its far end.\nbool Creature::search(Maze& maze, int r, int c, string& path) {\n  if (!maze.isClear(r, c)) return false;\n  maze.markAsPath(r, c);\n  if (r == maze.getExitRow() && c == maze.getExitColumn()) return true;\n  for (char d : {'S', 'N', 'W', 'E'}) {\n    if (search(maze, r + (d == 'S') - (d == 'N'), c + (d == 'E') - (d == 'W'), path)) {\n      path.insert(0, 1, d);\n      return true;\n    }\n  }\n  maze.markAsVisited(r, c);\n  return false;\n}\n",
    },
    edits: [["main.cpp", ' << "Still at " << planner', ""]],
  },
  {
    name: "go-functions-left-as-stubs",
    fails: ["interface"],
    score: 92,
    edits: [
      ["creature.cpp", "goNorth(maze)", "step(maze, -1, 0, 'N')"],
      ["creature.cpp", "goSouth(maze)", "step(maze, 1, 0, 'S')"],
      ["creature.cpp", "goEast(maze)", "step(maze, 0, 1, 'E')"],
      ["creature.cpp", "goWest(maze)", "step(maze, 0, -1, 'W')"],
      ["creature.cpp", "(Maze &maze) { return step(maze, -1, 0, 'N'); }", '(Maze &) { return "X"; }'],
      ["creature.cpp", "(Maze &maze) { return step(maze, 1, 0, 'S'); }", '(Maze &) { return "X"; }'],
      ["creature.cpp", "(Maze &maze) { return step(maze, 0, 1, 'E'); }", '(Maze &) { return "X"; }'],
      ["creature.cpp", "(Maze &maze) { return step(maze, 0, -1, 'W'); }", '(Maze &) { return "X"; }'],
    ],
  },
  {
    name: "one-go-function-declared-but-never-defined",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.cpp", "goWest(maze)", "step(maze, 0, -1, 'W')"],
      [
        "creature.cpp",
        "\n// One column left.\nstd::string Creature::goWest(Maze &maze) { return step(maze, 0, -1, 'W'); }\n",
        "",
      ],
    ],
  },
  {
    name: "go-functions-return-char",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.h", "std::string go", "char go"],
      ["creature.cpp", "std::string Creature::go", "char Creature::go"],
      ["creature.cpp", 'return "N";', "return 'N';"],
      ["creature.cpp", 'return "S";', "return 'S';"],
      ["creature.cpp", 'return "E";', "return 'E';"],
      ["creature.cpp", 'return "W";', "return 'W';"],
    ],
  },
  {
    name: "solve-returns-a-c-string",
    from: "correct/path-member-prints-moves",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.h", "string solve", "const char *solve"],
      ["creature.cpp", "string Creature::solve", "const char *Creature::solve"],
      ["creature.cpp", "escaped ? trail :", "escaped ? trail.c_str() :"],
    ],
  },
  {
    name: "solve-takes-the-maze-by-value",
    fails: ["interface"],
    may: ["marks"],
    edits: [
      ["creature.h", "solve(Maze &maze)", "solve(Maze maze)"],
      ["creature.cpp", "solve(Maze &maze)", "solve(Maze maze)"],
    ],
  },
  {
    name: "classes-in-a-namespace",
    fails: [],
    may: ["interface"],
    edits: [
      ["maze.h", "class Maze {", "namespace labyrinth {\n\nclass Maze {"],
      ["maze.h", "#endif", "}\n\n#endif"],
      ["creature.h", "class Creature {", "namespace labyrinth {\n\nclass Creature {"],
      ["creature.h", "#endif", "}\n\n#endif"],
      ["maze.cpp", "#include <stdexcept>\n", "#include <stdexcept>\n\nnamespace labyrinth {\n"],
      ["maze.cpp", "{ return exitCol; }\n", "{ return exitCol; }\n\n}\n"],
      ["creature.cpp", '#include "creature.h"\n', '#include "creature.h"\n\nnamespace labyrinth {\n'],
      ["creature.cpp", "'W'); }\n", "'W'); }\n\n}\n"],
      ["main.cpp", '#include "maze.h"\n', '#include "maze.h"\n\nusing namespace labyrinth;\n'],
    ],
  },
  {
    name: "typedefs-in-the-signatures",
    fails: [],
    edits: [
      ["creature.h", "std::string", "Route"],
      ["creature.h", "int start", "Index start"],
      ["creature.h", "(Maze &maze", "(MazeRef maze"],
      [
        "creature.h",
        "class Creature {",
        "typedef std::string Route;\ntypedef Maze &MazeRef;\nusing Index = int;\n\nclass Creature {",
      ],
      ["creature.cpp", "std::string", "Route"],
    ],
  },
  {
    name: "constructor-takes-the-column-first",
    fails: ["interface"],
    score: 98,
    edits: [
      ["creature.h", "int startRow, int startCol", "int startCol, int startRow"],
      ["creature.cpp", "int startRow, int startCol", "int startCol, int startRow"],
    ],
  },
  {
    name: "creature-starts-from-a-struct",
    fails: ["interface"],
    score: 98,
    says: { interface: "The handout has Creature.int Row, int Col" },
    edits: [
      ["creature.h", "class Creature {", "struct Spot {\n  int row, col;\n};\n\nclass Creature {"],
      ["creature.h", "Creature(int startRow, int startCol);", "explicit Creature(const Spot &start);"],
      [
        "creature.cpp",
        "(int startRow, int startCol) : row(startRow), col(startCol)",
        "(const Spot &start) : row(start.row), col(start.col)",
      ],
      ["main.cpp", "creature(4, 4)", "creature(Spot{4, 4})"],
    ],
  },
  {
    name: "constructor-stores-the-row-as-the-column",
    fails: ["interface"],
    score: 98,
    edits: [["creature.cpp", "row(startRow), col(startCol)", "row(startCol), col(startRow)"]],
  },
  {
    name: "misspelt-type-is-no-other-signature",
    fails: ["compiles"],
    spared: ["*"],
    edits: [["creature.h", "atExit(const Maze &maze)", "atExit(const Mase &maze)"]],
  },
]);
