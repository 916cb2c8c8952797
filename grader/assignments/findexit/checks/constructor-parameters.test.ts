import { expect, test } from "vitest";
import { outcomeOf, sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { constructorParameters } from "./constructor-parameters.ts";

test.each([
  ["Maze(std::ifstream&);", "pass"],
  ["Maze(); Maze(ifstream & in);", "pass"],
  ["Maze(File&);", "pass"],
  ["Maze(string name);", "wrong type"],
  ["Maze();", "wrong number"],
  ["Maze(ifstream&, int);", "wrong number"],
  ["Maze(int, ifstream&);", "wrong number; wrong order"],
])("%s: %s", async (members, outcome) => {
  const sources = await sourcesOf({ "maze.h": `typedef std::ifstream File;\nclass Maze { ${members} };` });
  expect(outcomeOf(constructorParameters(anatomyOf(sources)))).toBe(outcome);
});
