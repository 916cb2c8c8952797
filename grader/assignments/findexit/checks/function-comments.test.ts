import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { functionComments } from "./function-comments.ts";

test.each([
  ["// Shows the maze.", "pass"],
  ["/* Shows the maze. */\n", "pass"],
  ["", "function without a comment"],
  ["// TODO", "function without a comment"],
  ["// ----------", "function without a comment"],
  ["// int old = 0;", "function without a comment"],
])("%j: %s", async (comment, outcome) => {
  const files = { "maze.cpp": `#include "maze.h"\n${comment}\nvoid Maze::Print() {}` };
  expect(outcomeOf(await findingOf(functionComments, files))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "print-has-no-comment",
    fails: ["other.function-comments"],
    score: 98,
    edits: [["maze.cpp", "// Shows the play area as it stands, without the border.\n", ""]],
  },
]);
