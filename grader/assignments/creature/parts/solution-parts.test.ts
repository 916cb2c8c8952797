import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "capitalised-file-names",
    fails: [],
    may: ["interface"],
    rename: {
      "maze.h": "Maze.h",
      "maze.cpp": "Maze.cpp",
      "creature.h": "Creature.h",
      "creature.cpp": "Creature.cpp",
    },
    edits: [
      ["maze.cpp", 'maze.h"', 'Maze.h"'],
      ["creature.h", 'maze.h"', 'Maze.h"'],
      ["creature.cpp", 'creature.h"', 'Creature.h"'],
      ["main.cpp", 'maze.h"', 'Maze.h"'],
      ["main.cpp", 'creature.h"', 'Creature.h"'],
    ],
  },
  {
    name: "hpp-files-in-a-subfolder",
    fails: [],
    may: ["interface"],
    rename: {
      "maze.h": "src/Maze.hpp",
      "maze.cpp": "src/Maze.cpp",
      "creature.h": "src/Creature.hpp",
      "creature.cpp": "src/Creature.cpp",
      "main.cpp": "src/main.cpp",
    },
    edits: [
      ["maze.cpp", 'maze.h"', 'Maze.hpp"'],
      ["creature.h", 'maze.h"', 'Maze.hpp"'],
      ["creature.cpp", 'creature.h"', 'Creature.hpp"'],
      ["main.cpp", 'maze.h"', 'Maze.hpp"'],
      ["main.cpp", 'creature.h"', 'Creature.hpp"'],
    ],
  },
  {
    name: "header-only-creature",
    fails: [],
    remove: ["creature.cpp"],
    add: {
      "creature.h":
        '#pragma once\n#include "maze.h"\n\nstruct Creature {\n  int row, col;\n\n  // Picks the start.\n  Creature(int r, int c) : row(r), col(c) {}\n  // On the exit?\n  bool atExit(const Maze &m) const { return row == m.getExitRow() && col == m.getExitColumn(); }\n  // The moves to the exit, or "X".\n  std::string solve(Maze &m) {\n    if (!m.isClear(row, col)) return "X";\n    m.markAsPath(row, col);\n    if (atExit(m)) return "";\n    std::string s = goEast(m);\n    if (s.back() == \'X\') s = goWest(m);\n    if (s.back() == \'X\') s = goSouth(m);\n    if (s.back() == \'X\') s = goNorth(m);\n    if (s.back() != \'X\') return s;\n    m.markAsVisited(row, col);\n    return "X";\n  }\n  // Searches from the cell above.\n  std::string goNorth(Maze &m) { return "N" + Creature(row - 1, col).solve(m); }\n  // Searches from the cell below.\n  std::string goSouth(Maze &m) { return "S" + Creature(row + 1, col).solve(m); }\n  // Searches from the cell on the right.\n  std::string goEast(Maze &m) { return "E" + Creature(row, col + 1).solve(m); }\n  // Searches from the cell on the left.\n  std::string goWest(Maze &m) { return "W" + Creature(row, col - 1).solve(m); }\n};\n\n// Shows the position.\ninline std::ostream &operator<<(std::ostream &out, const Creature &c) {\n  return out << "C(" << c.row << "," << c.col << ")";\n}\n',
    },
  },
  { name: "main-includes-the-cpp-files", fails: [], score: 100, edits: [["main.cpp", '.h"', '.cpp"']] },
  {
    name: "maze-is-read-by-an-extraction-operator",
    fails: [],
    score: 100,
    edits: [
      [
        "maze.h",
        "explicit Maze(const std::string &fileName);",
        "friend std::istream &operator>>(std::istream &in, Maze &m);",
      ],
      [
        "maze.cpp",
        "Maze::Maze(const std::string &fileName) {\n  std::ifstream in(fileName);",
        "std::istream &operator>>(std::istream &in, Maze &m) {\n  int &width = m.width, &height = m.height, &exitRow = m.exitRow, &exitCol = m.exitCol;\n  const int LIMIT = Maze::LIMIT;",
      ],
      ["maze.cpp", ' from " + fileName', '"'],
      [
        "maze.cpp",
        "line.copy(cells[row], width);\n  }",
        "line.copy(m.cells[row], width);\n  }\n  return in;",
      ],
      ["main.cpp", "<iostream>", "<fstream>\n#include <iostream>"],
      ["main.cpp", 'Maze maze("maze.txt");', 'Maze maze;\n  std::ifstream in("maze.txt");\n  in >> maze;'],
    ],
  },
  {
    name: "solve-fills-a-parameter",
    fails: ["interface"],
    edits: [
      ["creature.h", "std::string solve(Maze &maze)", "void solve(Maze &maze, std::string &path)"],
      [
        "creature.cpp",
        "std::string Creature::solve(Maze &maze) {\n  return explore(maze);",
        "void Creature::solve(Maze &maze, std::string &path) {\n  path = explore(maze);",
      ],
      [
        "main.cpp",
        "const std::string path = creature.solve(maze);",
        "std::string path;\n  creature.solve(maze, path);",
      ],
    ],
  },
  {
    name: "solve-keeps-its-path-in-a-member",
    fails: ["interface"],
    edits: [
      ["creature.h", "std::string solve(Maze &maze);", "void solve(Maze &maze);\n  std::string path;"],
      [
        "creature.cpp",
        "std::string Creature::solve(Maze &maze) {\n  return explore(maze);",
        "void Creature::solve(Maze &maze) {\n  path = explore(maze);",
      ],
      [
        "main.cpp",
        "const std::string path = creature.solve(maze);",
        "creature.solve(maze);\n  const std::string path = creature.path;",
      ],
    ],
  },
  {
    name: "position-and-at-exit-come-from-a-base-class",
    fails: [],
    edits: [
      [
        "creature.h",
        "  // True when the creature stands on the exit.\n  bool atExit(const Maze &maze) const;\n",
        "",
      ],
      ["creature.h", "  int row;\n  int col;\n", ""],
      [
        "creature.h",
        "class Creature {",
        "struct Walker {\n  // True on the exit.\n  bool atExit(const Maze &maze) const;\n  int row, col;\n};\n\nclass Creature : public Walker {",
      ],
      ["creature.cpp", "row(startRow), col(startCol)", "Walker{startRow, startCol}"],
      ["creature.cpp", "Creature::atExit", "Walker::atExit"],
    ],
  },
  {
    name: "path-comes-from-a-getter",
    fails: ["interface"],
    edits: [
      ["creature.h", "#include <string>", "#include <string>\n#include <vector>"],
      [
        "creature.h",
        "std::string solve(Maze &maze);",
        "void solve(Maze &maze);\n  // The moves.\n  std::string getPath() const { return {moves.begin(), moves.end()}; }",
      ],
      ["creature.h", "  int col;", "  int col;\n  std::vector<char> moves;"],
      [
        "creature.cpp",
        "std::string Creature::solve(Maze &maze) {\n  return explore(maze);",
        "void Creature::solve(Maze &maze) {\n  for (char move : explore(maze)) moves.push_back(move);",
      ],
      [
        "main.cpp",
        "const std::string path = creature.solve(maze);",
        "creature.solve(maze);\n  const std::string path = creature.getPath();",
      ],
    ],
  },
]);
