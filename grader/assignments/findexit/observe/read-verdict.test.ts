import { expect, test } from "vitest";
import { verdictsIn } from "./read-verdict.ts";

test.each([
  ["Found exit!", ["found"]],
  ["Exit found!", ["found"]],
  ["Hooray, we FOUND the EXIT", ["found"]],
  ["No exit!", ["notFound"]],
  ["No exit found.", ["notFound"]],
  ["Exit not found", ["notFound"]],
  ["Found no exit", ["notFound"]],
  ["Found exit: no", ["unclear"]],
  ["Found exit!\nNo exit!", ["found", "notFound"]],
  ["Success", []],
])("%j tells %j", (output, verdicts) => {
  expect([...verdictsIn(output, { found: "Found exit!", notFound: "No exit!" })]).toEqual(verdicts);
});
