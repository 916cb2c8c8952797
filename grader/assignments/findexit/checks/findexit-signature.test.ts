import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { rubricOf, STOCK } from "#testing/findexit-editions";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { findExitSignature } from "./findexit-signature.ts";

test.each([
  ["void FindExit(int, int, bool&) {}", "pass"],
  ["void FindExit(const int r, Index c, bool & done) {}", "pass"],
  ["void FindExit(int, int, bool) {}", "void FindExit(int, int, bool)"],
  ["bool FindExit(int, int) {}", "bool FindExit(int, int)"],
  ["void Print() {}", "no search function"],
])("%s: %s", async (member, outcome) => {
  const files = { "maze.h": `typedef int Index;\nclass Maze { public: ${member} };` };
  expect(outcomeOf(await findingOf(findExitSignature, files))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "flag-is-an-int",
    fails: ["findexit-signature"],
    score: 95,
    edits: [
      ["maze.h", "bool&", "int&"],
      ["maze.cpp", "bool& found", "int& found"],
      ["proj5.cpp", "bool found = false", "int found = 0"],
    ],
  },
  {
    name: "flag-passed-by-pointer",
    fails: ["findexit-signature"],
    edits: [
      ["maze.h", "bool&", "bool*"],
      ["maze.cpp", "bool& found", "bool* found"],
      ["maze.cpp", "!found", "!*found"],
      ["maze.cpp", "found = true", "*found = true"],
      ["proj5.cpp", "1, found)", "1, &found)"],
    ],
  },
  {
    name: "flag-passed-by-value",
    fails: ["findexit-signature"],
    may: ["found-flag", "termination"],
    edits: [
      ["maze.h", "bool&", "bool"],
      ["maze.cpp", "bool& found", "bool found"],
    ],
  },
  {
    name: "column-parameter-first",
    from: "correct/direction-table",
    fails: ["findexit-signature"],
    edits: [
      ["maze.h", "int r, int c", "int c, int r"],
      ["maze.cpp", "int r, int c", "int c, int r"],
      ["maze.cpp", "r + kRowStep[d], c + kColStep[d]", "c + kColStep[d], r + kRowStep[d]"],
    ],
  },
  {
    name: "search-returns-the-flag-too",
    fails: ["findexit-signature"],
    may: ["other.no-return-break"],
    edits: [
      ["maze.h", "void FindExit", "bool FindExit"],
      ["maze.cpp", "void Maze::FindExit", "bool Maze::FindExit"],
      [
        "maze.cpp",
        "col - 1, found);\n        }\n    }\n",
        "col - 1, found);\n        }\n    }\n    return found;\n",
      ],
    ],
  },
  {
    name: "search-named-in-camel-case",
    fails: ["findexit-signature"],
    edits: [
      ["maze.h", "FindExit", "findExit"],
      ["maze.cpp", "FindExit", "findExit"],
      ["proj5.cpp", "FindExit", "findExit"],
    ],
  },
  ...[
    ["", "never defined"],
    ["int Maze::Steps() { return {}; }", "still empty"],
    ["int Maze::Steps() { return maxRows; }"],
  ].map(([definition, why]) => ({
    name: `a function that the edition adds, as ${JSON.stringify(definition)}`,
    rubric: rubricOf(STOCK).replace("void Print();", "void Print(); int Steps();"),
    fails: why ? ["findexit-signature"] : [],
    says: { "findexit-signature": why },
    edits: [
      ["maze.h", "void Print();", "void Print(); int Steps();"],
      ["maze.cpp", "// Shows the play", `// Counts the steps.\n${definition}\n\n// Shows the play`],
    ],
  })),
]);
