import { expect, test } from "vitest";
import { outcomeOf, sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { dataMembers } from "./data-members.ts";

test.each([
  ["char maze[10][10]; int maxRows, maxCols;", "pass", 0],
  ["static const int N = 8 + 2; char maze[N][N]; int maxRows; int maxCols;", "pass", 0],
  ["char grid[10][10]; int maxRows, maxCols;", "pass", 1],
  ["char maze[10][10]; int maxRows, maxCols; bool done;", "pass", 1],
  ["char maze[12][12]; int maxRows, maxCols;", "changed maze", 0],
  ["char maze[10][10]; short maxRows; int maxCols;", "changed maxRows", 0],
])("%s: %s, with %i notes", async (members, outcome, notes) => {
  const finding = dataMembers(anatomyOf(await sourcesOf({ "maze.h": `class Maze { ${members} };` })));
  expect([outcomeOf(finding), finding.notes.length]).toEqual([outcome, notes]);
});
