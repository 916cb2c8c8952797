import { expect, test } from "vitest";
import { fail, failEach, forLines, NO_WORK, pass, review, skipped } from "#grader/model/finding";
import { gradeOf, rubric, signed, workIn } from "#testing/sample-results";
import { resultOf } from "./result.ts";

const fault = { mistake: "wrong", message: "It is wrong." };
const wrong = fail(fault);
const capped = { lines: { ...rubric.lines, compiles: { ...rubric.lines.compiles, points: 0, cap: 50 } } };

function scored(findings, decisions = [], changes = {}) {
  const all = { ...forLines(Object.keys(rubric.lines), pass()), ...findings };
  const examination = { findings: all, mazesRun: 1, notes: [] };
  return resultOf(workIn(gradeOf("any")), { ...rubric, ...changes }, decisions, () => examination);
}

const ruling = (id, minute, line, verdict, points) => ({
  ...signed(id, minute),
  kind: "verdict",
  line,
  verdict,
  points,
  reason: "Seen.",
});
const deduction = (id, points) => ({ ...signed(id), kind: "deduction", points, reason: "Late." });

test.each([
  ["nothing wrong", {}, 100, 0],
  ["two failed lines", { order: wrong, walls: wrong }, 85, 0],
  ["a line that another pays for", { order: skipped("Paid.") }, 100, 0],
  ["a waiting line", { order: review("Unsure."), walls: wrong }, 85, 10],
  ["a line without a finding", { order: undefined }, 90, 10],
  ["two wrong items", { "constructor-parameters": failEach([fault, fault]) }, 90, 0],
  ["more items than upTo", { "constructor-parameters": failEach(Array(9).fill(fault)) }, 85, 0],
  ["uncounted items", { "constructor-parameters": wrong }, 85, 0],
  ["more than the total", forLines(Object.keys(rubric.lines).slice(1), wrong), 0, 0],
])("%s", (_, findings, score, open) => {
  expect(scored(findings)).toMatchObject({ score, open });
});

test("a blank submission gets 0, and work that fails every line loses only their points", () => {
  const scoreWith = (order) => scored({ order }, [], { lines: { order: rubric.lines.order } }).score;
  expect([fail({ ...fault, mistake: NO_WORK }), wrong].map(scoreWith)).toEqual([0, 90]);
});

test.each([
  ["holds the score down", { compiles: wrong, order: wrong }, [], 50, 0],
  [
    "takes nothing from a lower score",
    { compiles: wrong, crash: wrong, recursion: wrong, order: wrong },
    [],
    40,
    0,
  ],
  ["is open while its line waits", { compiles: review("Unsure.") }, [], 50, 50],
  ["gives way to partial credit", { compiles: wrong }, [ruling("a", 0, "compiles", "fail", 5)], 95, 0],
])("a cap %s", (_, findings, decisions, score, open) => {
  expect(scored(findings, decisions, capped)).toMatchObject({ score, open });
});

test("a note fails its line only under its own strict setting", () => {
  const findings = { crash: pass([{ message: "main returns 1.", strict: "exit-status" }]) };
  expect(scored(findings, [], { strict: { "member-names": true } }).score).toBe(100);
  const strict = scored(findings, [], { strict: { "exit-status": true } });
  expect(strict.score).toBe(65);
  expect(strict.lines.find(({ id }) => id === "crash")).toMatchObject({
    evidence: [{ message: "main returns 1." }],
    notes: [],
  });
});

test.each([
  ["a pass", [ruling("a", 0, "order", "pass")], 100],
  ["partial credit", [ruling("a", 0, "order", "fail", 2.5)], 97.5],
  ["one item of a line that passed", [ruling("a", 0, "constructor-parameters", "fail")], 85],
  ["the later of two rulings", [ruling("a", 2, "order", "fail", 4), ruling("b", 1, "order", "pass")], 96],
  ["deductions, which add up", [deduction("a", 1), deduction("b", 2)], 87],
  ["an undo", [deduction("a", 1), { ...signed("b"), kind: "undo", undoes: "a" }], 90],
])("a TA's decisions: %s", (_, decisions, score) => {
  expect(scored({ order: wrong }, decisions).score).toBe(score);
  expect(scored({ order: wrong }, decisions.toReversed()).score).toBe(score);
});
