import { expect, test } from "vitest";
import { outcomeOf, sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { noReturnBreak } from "./no-return-break.ts";

test.each([
  ["if (found) return;", "uses return"],
  ["for (;;) break;", "uses break"],
  ["// return;", "pass"],
  ['cout << "break;";', "pass"],
  ["int returned = 0;", "pass"],
  ["auto open = [&] { return true; };", "pass"],
  ["#if 0\nreturn;\n#endif", "pass"],
  ["#ifdef NEVER_DEFINED\nreturn;\n#endif", "pass"],
  ["#define ON\n#ifdef ON\nreturn;\n#endif", "uses return"],
])("%j: %s", async (body, outcome) => {
  const code = `class Maze {};\nvoid Maze::FindExit(int r, int c, bool& found) {\n${body}\n}\nint f() { return 0; }`;
  expect(outcomeOf(noReturnBreak(anatomyOf(await sourcesOf({ "maze.cpp": code }))))).toBe(outcome);
});
