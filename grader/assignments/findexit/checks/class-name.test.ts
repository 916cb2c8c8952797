import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { className } from "./class-name.ts";

test.each([
  ["class Maze {};", "pass"],
  ["struct Cell {}; struct Maze {};", "pass"],
  ["namespace game { class Maze {}; }", "pass"],
  ["class maze {};", "named maze"],
  ["class Cave { char grid[10][10]; }; struct Cell {};", "named Cave"],
  ["// class Maze {};", "no class"],
])("%s: %s", async (header, outcome) => {
  expect(outcomeOf(await findingOf(className, { "maze.h": header }))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "class-named-labyrinth",
    fails: ["class-name"],
    score: 95,
    edits: [
      ["maze.h", "class Maze", "class Labyrinth"],
      ["maze.h", "Maze(", "Labyrinth("],
      ["maze.cpp", "Maze::", "Labyrinth::"],
      ["maze.cpp", "::Maze(", "::Labyrinth("],
      ["proj5.cpp", "Maze puzzle", "Labyrinth puzzle"],
    ],
  },
]);
