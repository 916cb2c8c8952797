import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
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
  expect(outcomeOf(await findingOf(noReturnBreak, { "maze.cpp": code }))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "returns-early-from-the-search",
    fails: ["other.no-return-break"],
    score: 95,
    edits: [["maze.cpp", "found = true;", "found = true;\n            return;"]],
  },
  {
    name: "breaks-out-of-the-direction-loop",
    from: "correct/direction-table",
    fails: ["other.no-return-break"],
    edits: [
      ["maze.cpp", "d < 4 && !done; ++d)", "d < 4; ++d) {\n      if (done) break;"],
      ["maze.cpp", "kColStep[d], done);", "kColStep[d], done);\n    }"],
    ],
  },
]);
