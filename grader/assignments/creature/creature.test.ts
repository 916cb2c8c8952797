import { expect, test } from "vitest";
import { gradeOf, lineOf, testExamples, testLabelled } from "#testing/examples";
import { fixture } from "#testing/files";
import { correctSolutions, labelledClass } from "#testing/labelled";

testLabelled("creature", correctSolutions("creature"), 2);
testLabelled("creature", labelledClass("creature", "class"));
testLabelled("creature", labelledClass("creature", "misjudged"));
testLabelled("creature", labelledClass("creature", "unseen"));
testLabelled("creature", labelledClass("creature", "unbuilt"));

testExamples("creature", [
  {
    name: "main-does-not-compile",
    fails: ["compiles"],
    score: 50,
    edits: [["main.cpp", "Creature creature(4, 4);", "Creature creature(4, 4)"]],
  },
  { name: "no-main", fails: ["compiles"], score: 50, remove: ["main.cpp"] },
  {
    name: "creature-does-not-compile",
    fails: ["compiles"],
    waits: ["sample-path", "unique-path", "valid-path", "no-path", "marks", "memory"],
    may: ["at-exit", "prints-location", "interface", "recursion", "warnings", "edge-cases"],
    edits: [["creature.cpp", "  row += down;", "  line += down;"]],
  },
  { name: "untouched-starter", from: "starter", fails: [], may: ["*"], score: 0 },
  {
    name: "empty-files",
    fails: [],
    may: ["*"],
    score: 0,
    add: { "main.cpp": "", "maze.h": "", "maze.cpp": "", "creature.h": "", "creature.cpp": "" },
  },
  {
    name: "no-source-files",
    fails: [],
    may: ["*"],
    score: 0,
    remove: ["main.cpp", "maze.h", "maze.cpp", "creature.h", "creature.cpp"],
  },
  {
    name: "only-the-search-is-a-stub",
    from: "starter",
    fails: ["sample-path", "unique-path", "valid-path", "no-path", "marks", "recursion", "interface"],
    may: ["memory", "edge-cases"],
    edits: [
      ["creature.cpp", "(Maze &Maze)", "(Maze &)"],
      [
        "creature.cpp",
        "{ return false; }",
        "{\n  return Row == Maze.getExitRow() && Col == Maze.getExitColumn();\n}",
      ],
      [
        "creature.cpp",
        "{ return Out; }",
        '{\n  return Out << "C(" << Creature.Row << "," << Creature.Col << ")";\n}',
      ],
    ],
    verify(grade) {
      const lines = ["sample-path", "unique-path", "valid-path", "no-path", "marks", "recursion"];
      const messages = new Set(lines.map((id) => lineOf(grade, id).evidence[0].message));
      expect([...messages]).toEqual(["solve does not search the maze."]);
    },
  },
  {
    name: "main-in-assignment3-and-no-maze-file",
    fails: [],
    rename: { "main.cpp": "assignment3.cpp" },
    remove: ["maze.txt"],
  },
  {
    name: "more-mains-in-cmake-folders",
    fails: [],
    add: {
      "CMakeLists.txt": "project(maze CXX)\nadd_executable(maze main.cpp maze.cpp creature.cpp)\n",
      "cmake-build-debug/CMakeFiles/3.15.3/CompilerIdCXX/CMakeCXXCompilerId.cpp":
        "int main(int argc, char *argv[]) { return argv[0][argc]; }\n",
      "cmake-build-debug/CMakeFiles/3.15.3/CompilerIdC/CMakeCCompilerId.c": "int main(void) { return 0; }\n",
      "CMakeFiles/feature_tests.cxx": "int main() { return 1; }\n",
    },
  },
  {
    name: "stray-test-with-a-second-main",
    fails: [],
    add: {
      "test.cpp": '#include <conio.h>\n#include "maze.h"\nint main() { Maze m("small.txt"); getch(); }\n',
    },
  },
  {
    name: "nested-older-copy",
    fails: [],
    add: {
      "maze/main.cpp": '#include "creature.h"\nint main() { Maze m("maze.txt"); Creature(4, 4).solve(m); }\n',
      "maze/maze.h":
        "#pragma once\n#include <string>\nclass Maze {\npublic:\n  explicit Maze(const std::string &name);\n};\n",
      "maze/maze.cpp": '#include "maze.h"\nMaze::Maze(const std::string &name) {}\n',
      "maze/creature.h":
        '#pragma once\n#include "maze.h"\nclass Creature {\npublic:\n  Creature(int row, int col);\n  std::string solve(Maze &maze);\n};\n',
      "maze/creature.cpp":
        '#include "creature.h"\nCreature::Creature(int row, int col) {}\nstd::string Creature::solve(Maze &maze) { return ""; }\n',
    },
  },
  {
    name: "zip-binaries-ide-projects-and-a-stale-gch",
    fails: [],
    add: {
      "backup.zip": "PK\u0003\u0004\u0014\u0000\u0000\u0000",
      "a.out": "ELF\u0002\u0001\u0001\u0000",
      "creature.o": "ELF\u0002\u0001\u0001\u0000",
      "Debug/maze.exe": "MZ\u0000\u0000\u0003\u0000",
      "creature.h.gch": "gpch+014\u0000\u0000\u0000\u0000",
      "maze.sln": "Microsoft Visual Studio Solution File, Format Version 12.00\r\n",
      "maze.vcxproj": "<Project/>\r\n",
      ".idea/workspace.xml": '<project version="4"/>\n',
      "__MACOSX/._creature.cpp": "\u0000\u0005\u0016\u0007\u0000\u0002\u0000\u0000",
      "._maze.cpp": "\u0000\u0005\u0016\u0007\u0000\u0002\u0000\u0000",
    },
  },
  {
    name: "stale-output-file-shows-the-right-path",
    fails: ["sample-path", "unique-path", "valid-path"],
    may: ["edge-cases"],
    score: 65,
    add: { "output.txt": "Path: EEENNNEEEEEESEESSSEEENNNNN\n" },
    edits: [
      ["creature.cpp", "0, 1, 'E')", "0, 1, 'R')"],
      ["creature.cpp", "0, -1, 'W')", "0, -1, 'L')"],
    ],
  },
  {
    name: "windows-line-ends-and-a-byte-order-mark",
    fails: [],
    edits: [
      ["creature.cpp", '#include "creature.h"', '﻿#include "creature.h"'],
      ["creature.cpp", "\n", "\r\n"],
      ["creature.h", "\n", "\r\n"],
      ["maze.cpp", "\n", "\r\n"],
      ["maze.h", "\n", "\r\n"],
      ["main.cpp", "\n", "\r\n"],
      ["maze.txt", "\n", "\r\n"],
    ],
  },
]);

test("a solution of the other assignment is reported as that", async () => {
  expect((await gradeOf("creature", fixture("findexit/model"))).problem.kind).toBe("other-assignment");
});
