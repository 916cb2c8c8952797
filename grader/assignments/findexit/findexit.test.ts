import { expect, test } from "vitest";
import { defaultRubric } from "#grader/course/read-rubric";
import { readMaze } from "#reference/findexit/read";
import { IS_THOROUGH } from "#testing/depth";
import { testLabelledClass } from "#testing/labelled-class";
import { findExit } from "./findexit.ts";

const graded = testLabelledClass("findexit", ["class-order-and-past-exit", "class-empty-files"]);
const grades = () => [...graded.values()];

test("every rubric line has a submission that loses it alone", () => {
  const losses = grades().map(({ lines }) =>
    lines
      .filter((line) => line.deducted > 0)
      .map(({ id }) => id)
      .join(),
  );
  expect(Object.keys(defaultRubric(findExit).lines).filter((id) => !losses.includes(id))).toEqual([]);
});

test("every maze in the evidence is legal", () => {
  const mazes = grades().flatMap(({ lines }) =>
    lines.flatMap(({ evidence }) => evidence.flatMap(({ maze }) => maze ?? [])),
  );
  expect(mazes.length).toBeGreaterThan(IS_THOROUGH ? 40 : 10);
  for (const maze of mazes) expect(() => readMaze(maze)).not.toThrow();
});

test("a correct solution runs on at least 1,500 mazes", () => {
  expect(graded.get("model").mazesRun).toBeGreaterThanOrEqual(1500);
});
