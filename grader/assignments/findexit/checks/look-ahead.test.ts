import { beforeAll, expect, test } from "vitest";
import { gradeClass } from "#grader/grade";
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
