import { expect, test } from "vitest";
import { evidenceText } from "./explanation.ts";
import { sidesOf } from "./sides.ts";
import { evidenceLines } from "./terminal/feedback.ts";

test.each([
  ["a b\nc\n", "a b \nc\n", "a·b\nc\n", "a·b·\nc\n"],
  ["a b\n", "a\tb\n", "a·b\n", "a→b\n"],
  ["a\n", "a\r\n", "a\n", "a␍\n"],
  ["a b", "a\u00a0b\0", "a·b", "a‹U+00A0›b␀"],
  ["a\n", "a", "a\n", "a (no newline at the end)"],
  ["a\n", "a\n\n", "a\n", "a\n↵\n"],
  ["C(7,3)", "", "C(7,3)", "(nothing)"],
  ["Found the exit\n", "No exit here\n", "Found the exit\n", "No exit here\n"],
])("%j against %j is shown as %j against %j", (expected, actual, left, right) => {
  expect(sidesOf({ message: "", expected, actual })).toMatchObject({ expected: left, actual: right });
});

test("the CI formats and the terminal, which the feedback comments quote, show a trailing space", () => {
  const picture = { rows: ["x"] };
  const evidence = {
    message: "",
    expected: "x\n",
    actual: "x \n",
    pictures: { expected: picture, actual: picture },
  };
  expect(evidenceText(evidence)).toContain("Actual:\nx·");
  expect(evidenceLines(evidence)).toContain("  + x·");
});

test("a difference far into a long output is not cut off", () => {
  const lead = "the same\n".repeat(5000);
  expect(evidenceText({ message: "", expected: `${lead}right`, actual: `${lead}wrong` })).toMatch(
    /right.*wrong/s,
  );
});
