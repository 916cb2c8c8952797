import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { headerComment } from "./header-comment.ts";

const COMMENT =
  "// Sample Submission\n// CSCI 3110-001\n// Project #5\n// Due: 10/30/26\n// Finds the way out of a maze.\n";

test.each([
  ["10/30/26", "October 30th", "pass"],
  ["3110-001", "3110, section 2", "pass"],
  ["\n//", " |", "pass"],
  ["Project #5", "Project.....: #5", "pass"],
  ["Project #5", "Project No. . . . . 5", "pass"],
  ["Project #5", "Homework = 5", "pass"],
  ["-001", "\n// Section......: 001", "pass"],
  ["Sample Submission", "Name......: Sample", "pass"],
  ["// Sample Submission\n", "", "lacks your name"],
  ["-001", "", "lacks the section"],
  ["10/30/26", "", "lacks the due date"],
  ["Project #5", "proj5.cpp", "lacks the project number"],
  ["// Finds the way out of a maze.\n", "", "lacks an overview"],
  [COMMENT, "", "no identifying comment"],
])("%j as %j: %s", async (passage, replacement, outcome) => {
  const code = `${COMMENT.replaceAll(passage, replacement)}#include <fstream>\nint main() {}`;
  expect(outcomeOf(await findingOf(headerComment, { "proj5.cpp": code }))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "header-comment-lacks-the-due-date",
    fails: ["other.header-comment"],
    score: 98,
    edits: [["maze.cpp", "// Due: 10/30/26\n", ""]],
  },
  {
    name: "header-comment-lacks-the-overview",
    fails: ["other.header-comment"],
    edits: [
      [
        "proj5.cpp",
        "//\n// Driver that loads a maze from a file and reports whether it has a way out.\n",
        "",
      ],
    ],
  },
]);
