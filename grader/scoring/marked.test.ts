import { expect, test } from "vitest";
import { toMark } from "#grader/model/finding";
import { gradeOf, markingRubric, rescore, signed, toMarkOf, wrongOrder } from "#testing/sample-results";
import { gatedScore, isWaiting, needsReview } from "../model/results.ts";
import { Items } from "./items.ts";

const made = (id, minute, fields) => ({ ...signed(id, minute), assignment: "findexit", ...fields });
const mark = (items, minute = 0) => made(`m${minute}.0`, minute, { kind: "mark", line: "style", items });
const item = (minute, fields) => made(`i${minute}.0`, minute, { kind: "item", line: "style", ...fields });
const ann = toMarkOf("ann");
function under(decisions, onItems = []) {
  const items = new Items(markingRubric, onItems);
  return rescore(
    ann,
    items.rubric,
    decisions.map((each) => items.applyMerges(each)),
  );
}

test("a line that TAs mark waits, and only that wait is left out of a gate", () => {
  const grade = toMarkOf("ann", { order: wrongOrder });
  expect([grade.score, gatedScore(grade), isWaiting(grade), needsReview(grade)]).toEqual([
    80,
    90,
    true,
    false,
  ]);
  expect(gatedScore(gradeOf("bo", { walls: toMark() }))).toBe(95);
});

test.each([
  [[], 100],
  [["indent"], 98],
  [["indent", "names"], 90],
  [["indent", "tests"], 101],
])("the items %j give %d", (items, score) => {
  const grade = under([mark(items)]);
  expect([grade.score, isWaiting(grade)]).toEqual([score, false]);
});

test("the later of two marks holds, and a line can be left unmarked again", () => {
  expect(under([mark(["indent"], 1), mark(["names"])]).score).toBe(98);
  expect(isWaiting(under([mark(["indent"]), mark(null, 1)]))).toBe(true);
});

test("an item's text and points are changed each on its own, for all who have it", () => {
  const changes = [item(2, { item: "indent", text: "Flat" }), item(1, { item: "indent", points: 4 })];
  expect(under([mark(["indent"])], changes).lines.at(-1)).toMatchObject({
    deducted: 4,
    items: [{ text: "Flat" }],
  });
});

test("whoever has an item that is undone waits again, even if the item was changed since", () => {
  const fields = { item: "long", text: "Long", points: 1 };
  const changes = [item(1, { ...fields, makes: true }), item(2, fields)];
  expect(under([mark(["long"], 3)], changes).score).toBe(99);
  const undo = made("u.0", 4, { kind: "undo", undoes: "i1.0" });
  expect(isWaiting(under([mark(["long"], 3)], [...changes, undo]))).toBe(true);
});

test("merged items count once, through chains and when two clones merge them each way", () => {
  const merge = (minute, from, into) => item(minute, { item: from, into });
  const both = [mark(["indent", "names"])];
  expect(under(both, [merge(1, "names", "indent")]).score).toBe(98);
  expect(under(both, [merge(1, "names", "indent"), merge(2, "indent", "names")]).score).toBe(98);
  expect(under(both, [merge(1, "names", "indent"), merge(2, "indent", "tests")]).score).toBe(103);
});

test("marks and items follow a line that is moved", () => {
  const move = made("v.0", 4, { kind: "move", line: "looks", to: "style" });
  const old = item(1, { line: "looks", item: "long", text: "Long", points: 1, makes: true });
  expect(under([{ ...mark(["long"]), line: "looks" }, move], [old, move]).score).toBe(99);
});

test("a mark waits to be confirmed when only the write-up has changed", () => {
  const otherFiles = [{ path: "README", hash: "new" }];
  expect(needsReview(rescore({ ...ann, otherFiles }, markingRubric, [mark([])]))).toBe(true);
});

test("a grade holds nothing of a note for staff", () => {
  expect(under([made("n.0", 0, { kind: "staff-note", text: "Copied?", fingerprint: "older" })])).toEqual(
    under([]),
  );
});
