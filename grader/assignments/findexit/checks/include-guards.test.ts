import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { includeGuards } from "./include-guards.ts";

test.each([
  ["#ifndef M\n#define M\nclass Maze {};\n#endif", "pass"],
  ["#if !defined(M)\n#define M\nclass Maze {};\n#endif", "pass"],
  ["#pragma once\nclass Maze {};", "pass"],
  ["// #pragma once\nclass Maze {};", "no guard"],
  ["#ifndef M\n#define N\nclass Maze {};\n#endif", "guard defines another name"],
  ["#ifndef M\n#define M\n#endif\nclass Maze {};", "class outside the guard"],
])("%j: %s", async (header, outcome) => {
  expect(outcomeOf(await findingOf(includeGuards, { "maze.h": `${header}\n` }))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "no-include-guard",
    fails: ["include-guards"],
    score: 97,
    edits: [
      ["maze.h", "#ifndef MAZE_H\n#define MAZE_H\n", ""],
      ["maze.h", "#endif\n", ""],
    ],
  },
  {
    name: "guard-defines-another-macro",
    from: "correct/misleading-text",
    fails: ["include-guards"],
    edits: [["maze.h", "#define MAZE_H", "#define MAZE_HH"]],
  },
  {
    name: "guard-closes-before-the-class",
    fails: ["include-guards"],
    edits: [
      ["maze.h", "#endif\n", ""],
      ["maze.h", "#include <fstream>\n", "#include <fstream>\n#endif\n"],
    ],
  },
]);
