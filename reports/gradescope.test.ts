import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { gradescopeResults } from "./gradescope.ts";

test("gives the score, and every line as visible text", () => {
  const decision = {
    kind: "deduction",
    id: "1",
    by: "ta",
    at: "2024-12-06",
    fingerprint: "0",
    points: 2,
    reason: "Globals.",
  } as const;
  const { rubric, students } = resultsOf({
    id: "wrong",
    score: 83,
    lines: [lineOf("order", "fail", [{ message: "No <vector>\0" }]), lineOf("walls", "review")],
    decisions: [{ decision, stale: false }],
  });
  const shown = { output_format: "text", visibility: "visible" };
  expect(students.map((grade) => gradescopeResults(grade, rubric))).toMatchObject([
    {
      score: 83,
      output: expect.stringContaining("83 / 100 (up to 5 more after a TA's review)"),
      ...shown,
      tests: [
        {
          name: "Moves go N, E, S, W (-10)",
          score: 0,
          max_score: 10,
          status: "failed",
          output: expect.stringContaining("No <vector>\\x00"),
          ...shown,
        },
        { name: "Walls stop the search (waits for a TA, 5 at stake)", status: "failed", ...shown },
        { name: "A TA's deduction (-2)", output: "Globals.", ...shown },
      ],
    },
  ]);
});

test("a line is shown when the rubric says, and the score gives no held-back result away", () => {
  const { rubric, students } = resultsOf({
    id: "wrong",
    score: 83,
    lines: [lineOf("order", "fail"), lineOf("walls", "pass")],
  });
  const lines = { ...rubric.lines, walls: { ...rubric.lines.walls, visibility: "visible" } };
  const { tests, output } = gradescopeResults(students[0], {
    ...rubric,
    lines,
    visibility: "after_due_date",
  });
  expect(tests.map(({ visibility }) => visibility)).toEqual(["after_due_date", "visible"]);
  expect(output).not.toContain("83");
});
