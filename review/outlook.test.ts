import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { recordOf, resultsOf, toMarkOf } from "#testing/sample-results";
import { ClassFolder } from "#workflows/class-folder";
import { queueAfter } from "#workflows/queue";
import { Outlook, partIn } from "./outlook.ts";

function thirdsOf(findings) {
  const folder = new ClassFolder(folderWith(), findings);
  return [1, 2, 3].map((number) =>
    new Outlook(folder, { part: { number, of: 3 } }).queue.map(({ id }) => id),
  );
}

test("parts are even, cover the class once, and hold when students come and go", () => {
  const all = Array.from({ length: 23 }, (_, index) => toMarkOf(`s${index}`));
  const first = recordOf(resultsOf(...all.slice(0, 20)));
  const before = thirdsOf(first);
  expect([before.map((ids) => ids.length), new Set(before.flat()).size]).toEqual([[7, 7, 6], 20]);
  const second = recordOf(resultsOf(...all.slice(1)));
  const after = thirdsOf({ ...second, queue: queueAfter(first, second.students) });
  expect(after.map((ids) => ids.length)).toEqual([8, 7, 7]);
  for (const [index, ids] of before.entries())
    expect(after[index]).toEqual(expect.arrayContaining(ids.filter((id) => id !== "s0")));
});

test.each(["0/3", "4/3", "2", "a/b"])("--part %s is refused", (text) => {
  expect(() => partIn(text)).toThrow(/such as 2\/3/);
});
