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
  ["Found exit!\nDo you want to exit now, yes or no?", ["found"]],
  ["Sorry, we couldn’t find any exit in this maze", ["notFound"]],
  ["Success", []],
])("%j tells %j", (output, verdicts) => {
  expect([...verdictsIn(output, { found: "Found exit!", notFound: "No exit!" })]).toEqual(verdicts);
});

test.each([
  ["Trapped. There is no gold in this cave.", ["notFound", "unclear"]],
  ["Gold! You are not trapped.", ["found", "unclear"]],
  ["No gold here", ["unclear"]],
  ["You are trapped with the gold", ["unclear"]],
  ["Gold!\nTrapped.", ["found", "notFound"]],
])("with phrases of one word, %j tells %j", (output, verdicts) => {
  expect([...verdictsIn(output, { found: "Gold!", notFound: "Trapped." })]).toEqual(verdicts);
});
