import { testExamples } from "#testing/examples";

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
    fails: ["recursion"],
    score: 90,
    says: { recursion: "but not to search" },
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
]);
