import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { fileNames } from "./file-names.ts";

test.each([
  ["proj5.cpp maze.h maze.cpp makefile", "pass"],
  ["proj5.cpp Maze.h maze.cpp Makefile", "pass"],
  ["main.cpp maze.h maze.cpp makefile", "no proj5.cpp"],
  ["proj5.cpp maze.h maze.cpp makefile.txt", "no makefile"],
])("%s: %s", async (names, outcome) => {
  const files = Object.fromEntries(names.split(" ").map((name) => [name, ""]));
  expect(outcomeOf(await findingOf(fileNames, files))).toBe(outcome);
});

testExamples("findexit", [
  { name: "driver-named-main", fails: ["other.file-names"], score: 97, rename: { "proj5.cpp": "main.cpp" } },
  { name: "no-makefile", fails: ["other.file-names"], remove: ["makefile"] },
  {
    name: "header-not-handed-in",
    fails: ["other.file-names"],
    may: ["include-guards", "other.header-comment"],
    remove: ["maze.h"],
  },
  {
    name: "capital-makefile-whose-clean-deletes-the-header",
    fails: [],
    rename: { makefile: "Makefile" },
    edits: [
      ["makefile", "proj5: maze.o", "all: clean proj5\n\nproj5: maze.o"],
      ["makefile", "rm -f proj5", "rm -f maze.h proj5"],
    ],
  },
  {
    name: "renamed-by-the-course-site-and-browser",
    fails: [],
    rename: { "proj5.cpp": "proj5-1.cpp", "maze.cpp": "maze-2.cpp", "maze.h": "maze (1).h" },
  },
]);
