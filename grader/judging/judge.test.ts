import { expect, test } from "vitest";
import { LINES as CREATURE } from "../assignments/creature/lines.ts";
import { LINES as FIND_EXIT } from "../assignments/findexit/lines.ts";
import { Doubt } from "./check.ts";
import { judge } from "./judge.ts";

const fault = (mistake) => ({ kind: mistake, mistake, message: mistake });
const reporting = (reports, more = {}) => ({ needs: [], judge: () => reports, ...more });
const verdictsOf = async (checks, observations = {}, payments = []) =>
  Object.values(await judge({ checks, payments }, observations, {})).map(({ verdict }) => verdict);

test("a line waits when an observation that it needs is missing", async () => {
  const checks = { needy: reporting([fault("any")], { needs: ["runs"] }), other: reporting([]) };
  expect(await verdictsOf(checks, { runs: new Doubt("It does not build.") })).toEqual(["review", "pass"]);
});

test("code that does not parse proves no absence", async () => {
  const checks = {
    absent: reporting([fault("no class")], { readsSyntax: true }),
    present: reporting([], { readsSyntax: true }),
    run: reporting([fault("wrong order")]),
  };
  expect(await verdictsOf(checks, { unparsed: { file: "maze.h", line: 3 } })).toEqual([
    "review",
    "pass",
    "fail",
  ]);
});

test("when the time ran out, a fault that was seen stands, and nothing passes by default", async () => {
  const checks = {
    seen: reporting([fault("any")], { runs: true }),
    unseen: reporting([], { runs: true }),
    read: reporting([]),
  };
  expect(await verdictsOf(checks, { cutShort: new Doubt("Too slow.") })).toEqual(["fail", "review", "pass"]);
});

test.each([
  [["cause"], ["effect"], "skipped"],
  [["cause"], ["effect", "own mistake"], "fail"],
  [["unrelated"], ["effect"], "fail"],
  [[], ["effect"], "fail"],
])("after %j, a line with %j is %s", async (first, second, verdict) => {
  const checks = { first: reporting(first.map(fault)), second: reporting(second.map(fault)) };
  const payment = { payer: "first", when: ["cause"], covers: { second: ["effect"] }, why: "It follows" };
  expect((await verdictsOf(checks, {}, [payment]))[1]).toBe(verdict);
});

test.each([FIND_EXIT, CREATURE])(
  "each line that pays is judged before those that it pays for",
  ({ checks, payments }) => {
    const lines = Object.keys(checks);
    for (const { payer, covers } of payments) {
      expect(lines).toContain(payer);
      expect(lines.slice(lines.indexOf(payer) + 1)).toEqual(expect.arrayContaining(Object.keys(covers)));
    }
  },
);
