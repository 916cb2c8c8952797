import { expect, test } from "vitest";
import { highlightLines } from "./highlight.ts";

test("a comment over several lines is closed and reopened on each", () => {
  expect(highlightLines("/* <b>\n&amp; */")).toEqual([
    '<span class="c-comment">/* &lt;b&gt;</span>',
    '<span class="c-comment">&amp;amp; */</span>',
  ]);
});

test("text that would stall the grammar is escaped and left plain", () => {
  const words = "int ".repeat(5000);
  expect(highlightLines(`${words}<b>`)).toEqual([`${words}&lt;b&gt;`]);
});
