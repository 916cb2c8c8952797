import { expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { file, gradeOf, rescore, rubric, signed, wrongOrder } from "#testing/sample-results";
import { hasStale, isWaiting } from "../model/results.ts";
import { assign } from "./assign.ts";

const made = (id, minute, fields) => ({ ...signed(id, minute), assignment: "findexit", ...fields });
const late = made("late.0", 0, { kind: "deduction", points: 10, reason: "Late.", fingerprint: "older" });
const mended = [file("maze.cpp", "// mended")];
const unbuilt = gradeOf("any", { compiles: fail({ mistake: "syntax", message: "No build." }) });

test("a deduction comes off a capped score", () => {
  const capped = { ...rubric, lines: { ...rubric.lines, compiles: { ...rubric.lines.compiles, cap: 50 } } };
  expect(rescore(unbuilt, capped, [late]).score).toBe(40);
});

test("a decision on older files waits; two confirmations charge it once, and an undo still takes it back", () => {
  const confirms = ["a.0", "b.0"].map((id) => made(id, 1, { kind: "confirm", confirms: late.id }));
  const undo = made("c.0", 2, { kind: "undo", undoes: late.id });
  const grades = [[late], [late, ...confirms], [late, ...confirms, undo]].map((decisions) =>
    gradeOf("any", {}, { decisions }),
  );
  expect(grades.map((grade) => [grade.score, isWaiting(grade)])).toEqual([
    [90, true],
    [90, false],
    [100, false],
  ]);
});

test("a repair waits until it is judged, and one of older files is never applied", () => {
  const repair = made("r.0", 0, { kind: "repair", sources: mended });
  expect(rescore(unbuilt, rubric, [repair])).toMatchObject({ unjudged: true });
  const confirm = made("c.0", 1, { kind: "confirm", confirms: "r.0" });
  const old = rescore(unbuilt, rubric, [{ ...repair, fingerprint: "older" }, confirm]);
  expect([old.score, old.judged, hasStale(old)]).toEqual([75, undefined, true]);
});

test("a verdict on a line that the rubric lacks is set aside until it is moved", () => {
  const verdict = made("v.0", 0, { kind: "verdict", line: "moves", verdict: "pass", reason: "Fine." });
  const move = made("m.0", 1, { kind: "move", line: "moves", to: "order" });
  const under = (...decisions) => gradeOf("any", { order: wrongOrder }, { decisions });
  expect(under(verdict)).toMatchObject({ score: 90, decisions: [{ aside: "no-line" }] });
  expect(under(verdict, move).score).toBe(100);
});

test("decisions on the other assignment are reported and not applied", () => {
  const { decisions, unmatched } = assign(
    new Map([["ann", [{ ...late, assignment: "creature" }]]]),
    [gradeOf("ann")],
    "findexit",
  );
  expect([decisions.get("ann"), unmatched]).toMatchObject([[], [{ kind: "assignment", from: "ann" }]]);
});
