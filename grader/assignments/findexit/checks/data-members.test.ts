import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { dataMembers } from "./data-members.ts";

test.each([
  ["char maze[10][10]; int maxRows, maxCols;", "pass", 0],
  ["static const int N = 8 + 2; char maze[N][N]; int maxRows; int maxCols;", "pass", 0],
  ["char grid[10][10]; int maxRows, maxCols;", "pass", 1],
  ["char maze[10][10]; int maxRows, maxCols; bool done;", "pass", 1],
  ["char maze[12][12]; int maxRows, maxCols;", "changed maze", 0],
  ["char maze[10][10]; short maxRows; int maxCols;", "changed maxRows", 0],
])("%s: %s, with %i notes", async (members, outcome, notes) => {
  const finding = await findingOf(dataMembers, { "maze.h": `class Maze { ${members} };` });
  expect([outcomeOf(finding), finding.notes.length]).toEqual([outcome, notes]);
});

testExamples("findexit", [
  {
    name: "array-is-twelve-by-twelve",
    fails: ["other.data-members"],
    score: 95,
    edits: [["maze.h", "[10][10]", "[12][12]"]],
  },
  {
    name: "grid-is-a-vector-of-strings",
    fails: ["other.data-members"],
    edits: [
      ["maze.h", "#include <fstream>", "#include <fstream>\n#include <string>\n#include <vector>"],
      ["maze.h", "char maze[10][10];", "std::vector<std::string> maze;"],
      ["maze.cpp", "ifstream& in)", "ifstream& in) : maze(10, std::string(10, ' '))"],
    ],
  },
  {
    name: "data-kept-in-globals",
    fails: ["other.data-members"],
    may: ["constructor-builds-maze"],
    edits: [
      ["maze.h", "\nprivate:\n    char maze[10][10];\n    int maxRows;\n    int maxCols;\n", ""],
      [
        "maze.cpp",
        "#include <iostream>\n",
        "#include <iostream>\n\nchar maze[10][10];\nint maxRows, maxCols;\n",
      ],
    ],
  },
  {
    name: "members-renamed-and-reordered",
    fails: [],
    score: 100,
    edits: [
      [
        "maze.h",
        "char maze[10][10];\n    int maxRows;\n    int maxCols;",
        "int width;\n    int height;\n    char grid[10][10];",
      ],
      ["maze.cpp", "maze[", "grid["],
      ["maze.cpp", "maxRows", "height"],
      ["maze.cpp", "maxCols", "width"],
    ],
  },
]);
