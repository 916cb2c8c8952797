import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { loadCourse } from "./course.ts";

async function linesOf(text: string, assignment = "findexit") {
  const rubric = join(folderWith({ "rubric.yaml": `lines:\n  ${text}` }), "rubric.yaml");
  return (await loadCourse({ assignment, rubric })).rubric.lines;
}

test("lines are added after the built-in ones, removed, and handed to the TAs", async () => {
  const lines =
    await linesOf(`style: { title: Style, points: 10, by: TA, items: { flat: { text: Flat, points: 2 } } }
  no-loops: { title: No loops, points: 3, forbid: loops, in: Maze::FindExit }
  other.header-comment: Off
  other.function-comments: { by: ta }`);
  expect(Object.entries(lines).slice(-4)).toMatchObject([
    ["other.file-names", {}],
    ["other.function-comments", { by: "ta", points: 2 }],
    ["style", { by: "ta", items: { flat: { points: 2 } } }],
    ["no-loops", { forbid: ["loops"] }],
  ]);
});

test("`in` takes the functions of the assignment at hand", async () => {
  const line = "rule: { title: T, points: 1, forbid: [goto], in: goNorth }";
  expect((await linesOf(line, "creature")).rule.in).toBe("goNorth");
  await expect(linesOf(line)).rejects.toThrow(/line 2: lines.rule.in: .*choose from .*FindExit, main/);
});

test.each([
  ["other.header-coment: off", /unknown here; choose from .*other.header-comment/],
  ["ordr: { by: ta }", /unknown here/],
  ["style: { title: Style, points: 10 }", /needs a title, points, and one of `by: ta`/],
  ["style: { title: Style, by: ta }", /points: expected number/],
  ["style: { title: Style, points: 1, by: me }", /by: .*"ta"/],
  ["style: { title: Style, points: 1, by: ta, items: [Flat] }", /under an id/],
  ["late: { title: Late, points: 1, by: ta }", /grades.csv has a column/],
  ["My Style: { title: Style, points: 1, by: ta }", /an id starts with a letter/],
  ["compiles: off", /repairs depend/],
  ["order: { forbid: [goto] }", /a line of its own/],
  ["order: { in: main }", /only a line with `forbid`/],
  ["rule: { title: T, points: 1, forbid: [] }", /name what is forbidden/],
  ["rule: { title: T, points: 1, forbid: [global-variable] }", /can never match/],
  ["rule: { title: T, points: 1, forbid: [globals] }", /can never match/],
  ["rule: { title: T, points: 1, forbid: [vector<int>] }", /can never match/],
  ["rule: { title: T, points: 1, forbid: [global-variables], in: main }", /never stands inside a function/],
  ["io: { title: T, points: 1, cases: a, test: b.cpp }", /io.test: this line is judged already/],
  ["io: { title: T, points: 1, test: b.cpp, compare: words }", /only a line with `cases` or `generate`/],
  ["io: { title: T, points: 1, generate: a.mjs, upTo: 5 }", /as a whole/],
  [
    "io: { title: T, points: 1, cases: a, answer: '(' }",
    /line 2: lines.io.answer: Invalid regular expression/,
  ],
])("%s is refused", async (line, message) => {
  await expect(linesOf(line)).rejects.toThrow(message);
});
