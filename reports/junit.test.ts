import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { junitXml } from "./junit.ts";

test("has a suite for each student and a case for each line", () => {
  const evidence = [{ message: "Went south first.", file: "maze.cpp", line: 2, maze: "1 2\nOE\n" }];
  const xml = junitXml(
    resultsOf(
      { id: "correct" },
      { id: "wrong", lines: [lineOf("order", "fail", evidence), lineOf("walls", "skipped")] },
    ),
  );
  expect(xml).toContain('<testsuites name="FindExit" tests="4" failures="1" errors="0" skipped="1">');
  expect(xml).toContain('<testcase classname="correct" name="order"/>');
  expect(xml).toContain(
    '<testcase classname="wrong" name="order"><failure message="Moves go N, E, S, W (-10)">maze.cpp:2: Went south first.\nMaze:\n1 2\nOE\n\nHint: Which call comes first?</failure>',
  );
});

test("a waiting line fails, and is an error when the grader is at fault", () => {
  const lines = [lineOf("order", "review")];
  const xml = junitXml(
    resultsOf(
      { id: "waits", lines },
      { id: "fault", lines, problem: { kind: "grader-fault", message: "Bug." } },
    ),
  );
  expect(xml).toContain('<testsuite name="waits" tests="1" failures="1" errors="0"');
  expect(xml).toContain('<testsuite name="fault" tests="1" failures="0" errors="1"');
});

test("a student's text adds no markup and no character that XML forbids", () => {
  const hostile = '"><x>&\0\x1b\uffff]]>[[ATTACHMENT|a]]';
  const xml = junitXml(resultsOf({ id: hostile, lines: [lineOf("order", "fail", [{ message: hostile }])] }));
  expect(xml).toContain("&#34;&#62;&#60;x&#62;&#38;\\x00\\x1b\\u{ffff}]]&#62;");
  for (const part of ["<x>", "\0", "\x1b", "\uffff", "[[ATTACHMENT"]) expect(xml).not.toContain(part);
});
