import { expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { gradeOf, resultsOf, rubric, wrongOrder } from "#testing/sample-results";
import { sortLines } from "./html/student/sort-lines.ts";
import { feedback } from "./terminal/feedback.ts";

const stub = (expected) => fail({ mistake: "stub", message: "FindExit is empty.", expected, actual: "" });
const grade = gradeOf("stub", {
  walls: stub("one"),
  visited: stub("two"),
  recursion: stub("three"),
  order: wrongOrder,
});

test("lines with one message share a card", () => {
  const cards = sortLines(grade, rubric).lost.map(({ lines }) => lines.map(({ id }) => id));
  expect(cards).toEqual([["walls", "visited", "recursion"], ["order"]]);
});

test("the terminal names each of them, and gives the message once", () => {
  const text = feedback(grade, resultsOf(grade), (_, words) => words);
  expect(text).toMatch(/\[walls, -5]\n.*\[visited, -5]\n.*\[recursion, -15]\n {2}FindExit is empty/);
  expect(text.match(/FindExit is empty/g)).toHaveLength(1);
});
