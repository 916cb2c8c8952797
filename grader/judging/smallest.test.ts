import { expect, test } from "vitest";
import { smallest } from "./smallest.ts";

function* below(input) {
  for (let each = 0; each < input; each++) yield each;
}

function failingFrom(least, more = {}) {
  const batches = [];
  const run = async (inputs) => {
    batches.push(inputs);
    const input = inputs.find((each) => each >= least);
    return { failure: input === undefined ? undefined : { input }, ...more };
  };
  return { smaller: below, run, batches };
}

test("finds the smallest failing input, a batch at a time", async () => {
  const shrinking = failingFrom(60);
  expect(await smallest({ input: 1e9 }, shrinking)).toEqual({ input: 60 });
  expect(shrinking.batches.map((batch) => batch.length)).toEqual([48, 48, 48, 12]);
});

test("leaves a hang as it is, and stops at the first one that it meets", async () => {
  const shrinking = failingFrom(3, { wasCostly: true });
  expect(await smallest({ input: 9, isCostly: true }, shrinking)).toMatchObject({ input: 9 });
  expect(await smallest({ input: 9 }, shrinking)).toEqual({ input: 3 });
  expect(shrinking.batches).toHaveLength(1);
});
