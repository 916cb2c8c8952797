import { expect, test } from "vitest";
import { review } from "#grader/model/finding";
import { gradeOf, resultsOf, signed, wrongOrder } from "#testing/sample-results";
import { suspectLines, tallyLines } from "./groups.ts";

test("students are grouped by line and mistake, apart from those who wait or were passed by a TA", () => {
  const passed = {
    ...signed("a"),
    kind: "verdict",
    line: "order",
    verdict: "pass",
    reason: "Fine.",
  } as const;
  const [order] = tallyLines(
    resultsOf(
      gradeOf("other-order", { order: { ...wrongOrder, mistake: "went W, S, E, N" } }),
      gradeOf("south-1", { order: wrongOrder }),
      gradeOf("south-2", { order: wrongOrder }),
      gradeOf("waiting", { order: review("It does not build.") }),
      gradeOf("overruled", { order: wrongOrder }, { decisions: [passed] }),
    ),
  );
  expect(order).toMatchObject({ lineId: "order", lost: 3, waiting: 1 });
  expect(
    order?.groups.map(({ mistake, members }) => [mistake, ...members.map(({ grade }) => grade.id)]),
  ).toEqual([
    ["went S, E, N, W", "south-1", "south-2"],
    ["went W, S, E, N", "other-order"],
    ["It does not build.", "waiting"],
  ]);
});

test.each([
  [8, 10, ["order"]],
  [7, 10, []],
  [4, 4, []],
])("when %i of %i lose a line, the suspects are %j", (lost, all, suspects) => {
  const grades = Array.from({ length: all }, (_, n) =>
    gradeOf(`s${n}`, n < lost ? { order: wrongOrder } : {}),
  );
  const results = resultsOf(...grades);
  expect(suspectLines(tallyLines(results), results).map(({ lineId }) => lineId)).toEqual(suspects);
});
