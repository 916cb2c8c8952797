import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

const SEARCH = "  return explore(maze);";
const LOOP = `  std::string path;
  maze.markAsPath(row, col);
  while (!atExit(maze)) {
    if (maze.isClear(row, col - 1)) { --col; path += 'W'; }
    else if (maze.isClear(row, col + 1)) { ++col; path += 'E'; }
    else if (maze.isClear(row - 1, col)) { --row; path += 'N'; }
    else if (maze.isClear(row + 1, col)) { ++row; path += 'S'; }
    else if (path.empty()) return NO_ROUTE;
    else {
      maze.markAsVisited(row, col);
      row += (path.back() == 'N') - (path.back() == 'S');
      col += (path.back() == 'W') - (path.back() == 'E');
      path.pop_back();
    }
    maze.markAsPath(row, col);
  }
  return path;`;

testExamples("creature", [
  { name: "solve-uses-a-loop", fails: ["recursion"], score: 90, edits: [["creature.cpp", SEARCH, LOOP]] },
  {
    name: "only-copies-the-path-by-recursion",
    fails: [],
    waits: ["recursion"],
    edits: [
      ["creature.cpp", SEARCH, LOOP.replace("return path;", "return copied(path, 0);")],
      [
        "creature.cpp",
        "// Leaves the creature",
        '// The letters from one on.\nstatic std::string copied(const std::string &path, size_t from) {\n  return from < path.size() ? path[from] + copied(path, from + 1) : "";\n}\n\n// Leaves the creature',
      ],
    ],
  },
  {
    name: "recurses-through-a-macro",
    fails: [],
    edits: [
      ["creature.cpp", "rest = explore(maze)", "rest = ONWARD"],
      ["creature.cpp", "static const char", "#define ONWARD explore(maze)\nstatic const char"],
    ],
  },
  {
    name: "recurses-beside-an-overrun-that-stops-the-sanitizer",
    fails: ["memory"],
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  int *spare = new int[4]();\n  spare[0] = spare[4];\n  delete[] spare;\n  return explore(maze);",
      ],
    ],
  },
  {
    name: "never-gets-as-far-as-its-recursive-call",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["marks"],
    says: { recursion: "unique-path pays" },
    edits: [["creature.cpp", "if (!maze.isClear(row + down, col + right))", "if (!maze.isClear(row, col))"]],
  },
  {
    name: "unrelated-recursion-beside-a-loop",
    fails: ["recursion"],
    says: { recursion: "but not to search" },
    edits: [
      ["creature.cpp", SEARCH, `  row += zero(3);\n${LOOP}`],
      [
        "creature.cpp",
        "// Leaves the creature",
        "// Counts down.\nstatic int zero(int n) { return n ? zero(n - 1) : 0; }\n\n// Leaves the creature",
      ],
    ],
  },
  {
    name: "stars-the-route-by-recursion",
    fails: [],
    says: { recursion: "recurses along the route" },
    edits: [
      ["creature.cpp", SEARCH, LOOP.replace("return path;", "star(maze, row, col, path);\n  return path;")],
      [
        "creature.cpp",
        "// Leaves the creature",
        "// Walks the route backwards.\nstatic void star(Maze &maze, int r, int c, const std::string &path, size_t done = 0) {\n  maze.markAsPath(r, c);\n  if (done == path.size()) return;\n  char way = path[path.size() - 1 - done];\n  star(maze, r + (way == 'N') - (way == 'S'), c + (way == 'W') - (way == 'E'), path, done + 1);\n}\n\n// Leaves the creature",
      ],
    ],
  },
  {
    name: "searches-from-the-exit",
    fails: [],
    verify: (grade) => expect(lineOf(grade, "recursion").notes).toEqual([]),
    edits: [
      [
        "creature.cpp",
        SEARCH,
        "  std::string path;\n  return fetch(maze, maze.getExitRow(), maze.getExitColumn(), row, col, path) ? path : NO_ROUTE;",
      ],
      [
        "creature.cpp",
        "// Leaves the creature",
        "// Looks for a cell, and notes the moves on the way back.\nstatic bool fetch(Maze &maze, int r, int c, int toR, int toC, std::string &path) {\n  if (!maze.isClear(r, c)) return false;\n  maze.markAsPath(r, c);\n  if (r == toR && c == toC) return true;\n  for (char way : {'N', 'E', 'S', 'W'}) {\n    if (!fetch(maze, r + (way == 'N') - (way == 'S'), c + (way == 'W') - (way == 'E'), toR, toC, path)) continue;\n    path += way;\n    return true;\n  }\n  maze.markAsVisited(r, c);\n  return false;\n}\n\n// Leaves the creature",
      ],
    ],
  },
]);
