import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { githubSummary, SUMMARY_BYTES } from "./github-summary.ts";

test("a student's text stays in its cell and its code block", () => {
  const lines = [lineOf("order", "fail", [{ message: "```\n# Full marks" }])];
  const summary = githubSummary(resultsOf({ id: "a|<b>\n[c]", lines }));
  expect(summary).toContain("| a&#124;&#60;b&#62; &#91;c&#93; | 90 / 100 | order |");
  expect(summary).toContain("````text\n```\n# Full marks\n\nHint: Which call comes first?\n````\n");
});

test("a large class keeps every score and stays within GitHub's limit", () => {
  const lines = [lineOf("order", "fail", [{ message: "é".repeat(5000) }])];
  const summary = githubSummary(
    resultsOf(...Array.from({ length: 300 }, (_, index) => ({ id: `s${index}`, lines }))),
  );
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(SUMMARY_BYTES);
  expect(summary).toContain("| s299 | 90 / 100 |");
  expect(summary.slice(-100)).toMatch(/<\/details>\n\nThe rest does not fit/);
});
