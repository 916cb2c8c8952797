import { expect, test } from "vitest";
import { areDifferentPeople, authorWords } from "./authors.ts";
import { readSources } from "./source.ts";

const authorOf = async (header) =>
  authorWords(await readSources([{ name: "a.cpp", path: "a.cpp", text: `${header}\nint main() {}\n` }]));

test.each([
  ["// Name: Ann Smith", "// name: bo smith", true],
  ["/*\n * Ann Smith\n * CSCI 3110-001\n */", "// Bo Smith | Project 5", true],
  ["// Created by Ann Smith on 11/2/26.", "/** @author Bo Smith */", true],
  ["// Name: Rob Smith", "// Author: Smith, Robert J.", false],
  ["// Søren Smith\n// Maze Driver", "// Soren Smith\n// Recursive Search", false],
  ["// Name: Your Name Here", "// Name: Bo Smith", false],
  ["// File name: first.cpp", "// File name: second.cpp", false],
  ["", "// Name: Bo Smith", false],
])("%j and %j name different people: %s", async (a, b, expected) => {
  expect(areDifferentPeople(await authorOf(a), await authorOf(b))).toBe(expected);
});
