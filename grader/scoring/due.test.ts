import { expect, test } from "vitest";
import { fail, forLines } from "#grader/model/finding";
import { gradeOf, rescore, rubric, signed } from "#testing/sample-results";

const due = "2026-12-05T23:59-06:00";

function under(line, student, { findings = {}, decisions = [], download = "class.zip" } = {}) {
  const lines = {
    ...rubric.lines,
    compiles: { ...rubric.lines.compiles, cap: 50 },
    late: { title: "On time", hint: "", points: 10, due, ...line },
  };
  const grade = gradeOf("ann", findings, {
    submission: { student: { id: "ann", ...student }, ...(download && { download }) },
  });
  const { score, open } = rescore(grade, { ...rubric, lines }, decisions);
  return open > 0 ? "waits" : score;
}

test.each([
  [{ submittedAt: "2026-12-05T23:59:59.500-06:00" }, 100, 100],
  [{ submittedAt: "2026-12-06T06:00:00Z" }, 90, 90],
  [{ submittedAt: "2026-12-06T23:59:00" }, 90, 90],
  [{ submittedAt: "2026-12-07T00:00:00" }, 90, 80],
  [{ submittedAt: "2026-12-24T12:00:00" }, 90, 75],
  [{ late: false }, 100, 100],
  [{ late: true }, 90, "waits"],
  [{}, "waits", "waits"],
])("%j scores %s under a flat line, and %s by the day", (student, flat, daily) => {
  expect([under({}, student), under({ upTo: 25 }, student)]).toEqual([flat, daily]);
});

test("a due time without a zone is never read in the machine's", () => {
  const line = { due: "2026-12-05 23:59" };
  expect([
    under(line, { submittedAt: "2026-12-06T00:00:00" }),
    under(line, { submittedAt: "2026-12-06T00:00:00Z" }),
  ]).toEqual([90, "waits"]);
});

test("an overrule is an extension, and work that is only being checked is not late", () => {
  const decisions = [
    { ...signed("a.0"), kind: "verdict", line: "late", verdict: "pass", reason: "Extension." },
  ];
  expect([under({}, { late: true }, { decisions }), under({}, {}, { download: "" })]).toEqual([100, 100]);
});

test("lateness comes off a capped score", () => {
  const findings = forLines(["compiles"], fail({ mistake: "syntax", message: "No build." }));
  expect(under({}, { late: true }, { findings })).toBe(40);
});
