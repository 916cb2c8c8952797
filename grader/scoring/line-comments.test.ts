import { expect, test } from "vitest";
import { file, gradeOf, signed } from "#testing/sample-results";
import { placeIn } from "./line-comments.ts";

/** Each letter stands for a line. */
const source = (letters: string) => file("maze.cpp", [...letters].join("\n"));

function lineAfter(place: object, letters: string, fingerprint = "older") {
  const decisions = [{ ...signed("c.0"), fingerprint, kind: "line-comment", place, text: "Why?" }];
  return gradeOf("ann", {}, { submission: { sources: [source(letters)] }, decisions }).lineComments[0].line;
}

test.each([
  ["lines added above", "aXbXcX", 4, "pqraXbXcX", 7],
  ["lines removed above", "pqaXbXcX", 6, "aXbXcX", 4],
  ["a twin added elsewhere", "aXbc", 2, "XaXbcX", 3],
  ["its line removed, and a twin left", "aXbXc", 2, "abXc", undefined],
  ["its line changed", "aXb", 2, "aYb", undefined],
  ["its line doubled", "aXb", 2, "aXXb", undefined],
  ["one of two equal lines removed", "aXXb", 2, "aXb", undefined],
  ["a rewrite that shares only braces", "a}b}c", 2, "p}q}r", undefined],
])("after %s, a comment in %s at %d is in %s at %s", (_, before, line, after, expected) => {
  expect(lineAfter(placeIn(source(before), line), after)).toBe(expected);
});

test("a comment of version 2 keeps its line in the same files, and in others only where its code stands once", () => {
  const place = { file: "maze.cpp", line: 4, code: "X" };
  const { fingerprint } = gradeOf("ann", {}, { submission: { sources: [source("aXbX")] } });
  expect([
    lineAfter(place, "aXbX", fingerprint),
    lineAfter(place, "pqrsX"),
    lineAfter(place, "pqaXbX"),
  ]).toEqual([4, 5, undefined]);
});
