import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { isWaiting } from "#grader/model/results";
import { readOtherFile } from "#grader/store/other-files";
import { grade, resultsIn } from "#testing/cli";
import { inFolder } from "#testing/downloads";
import { edited, fixture, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { act } from "#testing/ta";

const rubricWith = (rule: string) => `generatedMazes: 0
lines:
  style: { title: Style, points: 10, by: ta, items: { flat: { text: Flat, points: 2 } } }
  banned: { title: Nothing banned, points: 4, forbid: [${rule}] }
  other.header-comment: off`;

const cwd = folderWith();
const out = join(cwd, "graded");
const run = (...args) => grade(args, { cwd });
const read = (name) => readFileSync(join(cwd, name), "utf8");
const scores = () => resultsIn(out).students.map((each) => (isWaiting(each) ? `${each.score}?` : each.score));

beforeAll(async () => {
  const global = edited(fixture("findexit/model"), "proj5.cpp", '"maze.h"', '"maze.h"\nint steps;');
  writeFiles(cwd, {
    "rubric.yaml": rubricWith("global-variables"),
    "book.csv": "Username,P5\nann,\nempty,\n",
    ...inFolder("class/ann", { ...global, "README.md": "How it works.", "a.out": "\x7fELF\0" }),
    "class/empty/maze.cpp": "",
  });
  await run("class");
});

test("an unmarked line fails no gate, in any format", async () => {
  const args = [
    "check",
    "class/ann",
    "--out",
    "graded-one",
    "--junit",
    "junit.xml",
    "--gradescope",
    "scope.json",
  ];
  const { exitCode, stdout } = await run(...args, "--min-score", "96");
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringMatching(/Style \[style, not yet marked.*proj5.cpp:\d+: .*global variable steps/s),
  ]);
  expect(read("junit.xml")).toMatch(/failures="1".*name="style"><skipped message="Style \(not yet marked/s);
  expect(JSON.parse(read("scope.json")).tests.filter(({ status }) => status === "failed").length).toBe(1);
  expect((await run(...args, "--min-score", "97")).exitCode).toBe(1);
});

test("a student is held back until marked, and an edited rule regrades without a build or a lost mark", async () => {
  const exported = async () =>
    (await run("export", "--gradebook", "book.csv", "--column", "P5")) && read("book-filled.csv");
  expect(scores()).toEqual(["86?", 0]);
  expect(read("graded/grades.csv")).not.toContain("header-comment");
  expect(await exported()).toBe("Username,P5\nann,\nempty,0\n");
  await act(out, "ann", { kind: "mark", line: "style", items: ["flat"] });
  expect(await exported()).toBe("Username,P5\nann,94\nempty,0\n");

  writeFiles(cwd, { "rubric.yaml": rubricWith("goto").replace(": off", ": { points: 2 }") });
  expect((await run("class", "--only", "ann")).stdout).toContain("2 unchanged");
  expect(scores()).toEqual([98, 0]);
});

test("the other files that a TA can read are kept, and programs are not", () => {
  const { otherFiles } = resultsIn(out).students[0];
  expect(otherFiles.map(({ path }) => path).sort()).toEqual(["README.md", "makefile"]);
  expect(String(readOtherFile(out, otherFiles.find(({ path }) => path === "README.md").hash))).toBe(
    "How it works.",
  );
});
