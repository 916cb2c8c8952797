import { expect } from "vitest";
import { lineOf, testExamples, testLabelled } from "#testing/examples";
import { correctSolutions, labelledClass } from "#testing/labelled";

const verify = ({ mazesRun }) => expect(mazesRun).toBeGreaterThanOrEqual(1500);
testLabelled(
  "findexit",
  correctSolutions("findexit").map((solution) => ({ ...solution, verify })),
  2,
);
testLabelled("findexit", labelledClass("findexit", "class"));
testLabelled("findexit", labelledClass("findexit", "misjudged"));
testLabelled("findexit", labelledClass("findexit", "unseen"));
testLabelled("findexit", labelledClass("findexit", "unbuilt"));

testExamples("findexit", [
  {
    name: "driver-lacks-a-semicolon",
    fails: ["compiles"],
    may: [
      "input-filename",
      "opens-file",
      "instantiates-maze",
      "invokes-findexit",
      "outcome-message",
      "found-flag",
      "crash",
    ],
    edits: [["proj5.cpp", "puzzle.Print();", "puzzle.Print()"]],
  },
  {
    name: "keeps-the-includes-of-visual-studio",
    fails: ["compiles", "order"],
    says: { compiles: "stdafx.h" },
    edits: [
      ["maze.cpp", '#include "maze.h"', '#include "stdafx.h"\n#include "maze.h"'],
      ["proj5.cpp", '#include "maze.h"', '#include "stdafx.h"\n#include <Windows.h>\n#include "maze.h"'],
      ["maze.cpp", "FindExit(row + 1, col,", "FindExit(row-1, col,"],
      ["maze.cpp", "FindExit(row - 1, col,", "FindExit(row + 1, col,"],
    ],
  },
  {
    name: "main-includes-maze-cpp",
    fails: ["compiles"],
    score: 75,
    edits: [["proj5.cpp", "maze.h", "maze.cpp"]],
  },
  {
    name: "search-uses-an-undeclared-name",
    fails: ["compiles"],
    may: [
      "constructor-builds-maze",
      "walls",
      "visited",
      "look-ahead",
      "order",
      "recursion",
      "print-placement",
      "termination",
      "found-flag",
      "print-output",
      "crash",
    ],
    edits: [["maze.cpp", "FindExit(row + 1, col,", "FindExit(row + 1, column,"]],
  },
  {
    name: "global-in-the-header-fails-to-link",
    fails: ["compiles"],
    may: ["crash"],
    edits: [["maze.h", "class Maze", "int stepsTaken = 0;\n\nclass Maze"]],
  },
  {
    name: "empty-source-files",
    fails: [
      "constructor-builds-maze",
      "walls",
      "visited",
      "look-ahead",
      "order",
      "recursion",
      "print-placement",
      "termination",
      "found-flag",
      "print-output",
    ],
    may: [
      "class-name",
      "include-guards",
      "constructor-parameters",
      "findexit-signature",
      "input-filename",
      "opens-file",
      "instantiates-maze",
      "invokes-findexit",
      "outcome-message",
      "compiles",
      "crash",
      "other.no-return-break",
      "other.data-members",
      "other.file-names",
      "other.header-comment",
      "other.function-comments",
    ],
    score: 0,
    add: { "maze.h": "", "maze.cpp": "", "proj5.cpp": "" },
  },
  {
    name: "three-unrelated-mistakes",
    from: "correct/sizes-with-border",
    fails: ["termination", "print-output", "input-filename"],
    score: 75,
    edits: [
      ["maze.cpp", "if (out == true)", "if (out == true && maze[x][y] == 'E')"],
      ["maze.cpp", "cout << maze[a][b];", "cout << (maze[a][b] == 'O' ? '0' : maze[a][b]);"],
      ["proj5.cpp", "./maze.txt", "Maze.txt"],
    ],
  },
  {
    name: "crlf-sources-with-a-byte-order-mark",
    fails: [],
    edits: [
      ["maze.h", "\n", "\r\n"],
      ["maze.cpp", "\n", "\r\n"],
      ["proj5.cpp", "\n", "\r\n"],
      ["proj5.cpp", "// Sample", "﻿// Sample"],
    ],
  },
  { name: "source-is-not-utf8", from: "correct/latin1-stepping", fails: [] },
  {
    name: "stray-test-file-with-a-second-main",
    fails: [],
    add: { "test.cpp": '#include <conio.h>\n#include "maze.h"\n\nint main()\n{\n    getch();\n}\n' },
  },
  {
    name: "built-binaries-and-an-own-maze",
    fails: [],
    add: {
      proj5: "ELF\u0002\u0001\u0001\u0000\u0000\u0000stale",
      "maze.o": "ELF\u0002\u0001\u0001\u0000\u0000\u0000stale",
      "proj5.exe": "MZ\u0000\u0000stale",
      "maze.txt": "2 3\nOOX\nXOE\n",
    },
  },
]);

testExamples("findexit", [
  {
    name: "every-strict-setting-charges-its-note",
    rubric:
      "strict: { verdict-wording: true, exit-status: true, member-names: true, added-members: true, file-name-case: true }",
    fails: ["outcome-message", "crash", "other.data-members", "other.file-names"],
    edits: [
      ["proj5.cpp", "Found exit!", "Exit found"],
      ["proj5.cpp", "return 0;", "return 1;"],
      ["maze.h", "int maxCols;", "int width;\n    bool spare;"],
      ["maze.cpp", "maxCols", "width"],
    ],
    rename: { "maze.cpp": "Maze.cpp" },
    verify: (grade) => expect(lineOf(grade, "other.data-members").count).toBe(2),
  },
  {
    name: "a-misspelt-type-is-not-charged-as-a-changed-member",
    fails: ["compiles"],
    spared: ["*"],
    edits: [["maze.h", "int maxCols;", "Number maxCols;"]],
  },
]);
