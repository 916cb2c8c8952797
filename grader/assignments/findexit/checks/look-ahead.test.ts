import { beforeAll, expect, test } from "vitest";
import { gradeClass } from "#grader/grade";
import { testExamples } from "#testing/examples";
import { classWith } from "#testing/folders";
import { modelEdited } from "#testing/snippets";

/** What stands before the move east. */
const CASES = [
  ["if (!found)", "pass"],
  ["if (col < maxCols)", "pass"],
  ["if (maze[row][col + 1] != 'X')", "fail"],
  ["if (maze[row][col + 1] != '*')", "fail"],
];

let students = [];
beforeAll(async () => {
  const move = "FindExit(row, col + 1, found);";
  const files = CASES.map(([guard]) => modelEdited("findexit", ["maze.cpp", move, `${guard} ${move}`]));
  ({ students } = await gradeClass(classWith({ ...files })));
});

test.each(CASES.map((row, index) => [...row, index]))("%s: %s", (_, verdict, index) => {
  const lost = students[index].lines.filter((line) => line.verdict !== "pass");
  expect(lost).toMatchObject(verdict === "pass" ? [] : [{ id: "look-ahead", verdict }]);
});

testExamples("findexit", [
  {
    name: "looks-ahead-for-walls",
    fails: ["look-ahead"],
    score: 95,
    edits: [
      ["maze.cpp", "FindExit(row - 1,", "if (maze[row - 1][col] != 'X') FindExit(row - 1,"],
      ["maze.cpp", "FindExit(row, col + 1,", "if (maze[row][col + 1] != 'X') FindExit(row, col + 1,"],
      ["maze.cpp", "FindExit(row + 1,", "if (maze[row + 1][col] != 'X') FindExit(row + 1,"],
      ["maze.cpp", "FindExit(row, col - 1,", "if (maze[row][col - 1] != 'X') FindExit(row, col - 1,"],
    ],
  },
  {
    name: "looks-ahead-inside-a-lambda",
    from: "correct/heap-and-functions",
    fails: ["look-ahead"],
    edits: [
      [
        "maze.cpp",
        "{ FindExit(row + down",
        "{ if (isWalkable(maze[row + down][col + right])) FindExit(row + down",
      ],
    ],
  },
  {
    name: "looks-west-for-crumbs-through-a-pointer",
    fails: ["look-ahead"],
    edits: [
      [
        "maze.cpp",
        "FindExit(row, col - 1,",
        "const char* here = &maze[row][col];\n            if (*(here - 1) != '*') FindExit(row, col - 1,",
      ],
    ],
  },
  {
    name: "looks-ahead-and-trusts-every-call",
    from: "correct/direction-table",
    fails: ["look-ahead"],
    edits: [
      ["maze.cpp", "else if (cell != kWall && cell != kCrumb) {", "else {"],
      [
        "maze.cpp",
        "      FindExit(r + kRowStep",
        '      if (std::strchr("OE", maze[r + kRowStep[d]][c + kColStep[d]]))\n        FindExit(r + kRowStep',
      ],
    ],
  },
  {
    name: "looks-ahead-and-goes-west-before-east",
    fails: ["look-ahead", "order"],
    says: { order: "order used is N, W, S, E" },
    edits: [
      ["maze.cpp", "FindExit(row - 1,", "if (maze[row - 1][col] != '*') FindExit(row - 1,"],
      ["maze.cpp", "FindExit(row, col - 1,", "if (maze[row][col + 1] != '*') FindExit(row, 1 + col,"],
      ["maze.cpp", "FindExit(row, col + 1,", "if (maze[row][col - 1] != '*') FindExit(row, col - 1,"],
      ["maze.cpp", "FindExit(row + 1,", "if (maze[row + 1][col] != '*') FindExit(row + 1,"],
    ],
  },
]);
