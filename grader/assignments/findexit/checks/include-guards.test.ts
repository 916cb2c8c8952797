import { expect, test } from "vitest";
import { outcomeOf, sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { includeGuards } from "./include-guards.ts";

test.each([
  ["#ifndef M\n#define M\nclass Maze {};\n#endif", "pass"],
  ["#if !defined(M)\n#define M\nclass Maze {};\n#endif", "pass"],
  ["#pragma once\nclass Maze {};", "pass"],
  ["// #pragma once\nclass Maze {};", "no guard"],
  ["#ifndef M\n#define N\nclass Maze {};\n#endif", "guard defines another name"],
  ["#ifndef M\n#define M\n#endif\nclass Maze {};", "class outside the guard"],
])("%j: %s", async (header, outcome) => {
  expect(outcomeOf(includeGuards(anatomyOf(await sourcesOf({ "maze.h": `${header}\n` }))))).toBe(outcome);
});
