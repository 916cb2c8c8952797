import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isWaiting } from "#grader/model/results";
import { inFolder } from "#testing/downloads";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { gradeInto } from "./grade-class.ts";
import { openFolder } from "./open-folder.ts";

// Release 42bd036 wrote this folder, from `grade class extensions`. Never write it again with a later one.
const RELEASED = join(ROOT, "fixtures/second-release");
const SCORES = { commented: 98, extended: 98, marked: 86, repaired: 75, unmarked: "waits" };

const scoresOf = ({ students }) =>
  Object.fromEntries(students.map((grade) => [grade.id, isWaiting(grade) ? "waits" : grade.score]));

function released() {
  const home = folderWith();
  cpSync(RELEASED, join(home, "graded"), { recursive: true });
  return { home, out: join(home, "graded") };
}

test("its marks, items, comments and repair open whole, and its files stay as they are", async () => {
  const { out } = released();
  const folder = await openFolder(out);
  const { students, rubric } = folder.results();
  const [commented, extended] = students;
  expect(scoresOf({ students })).toEqual(SCORES);
  expect(Object.values(rubric.lines.style.items).map(({ points }) => points)).toEqual([1, 3]);
  expect(commented.lineComments).toMatchObject([{ file: "maze.cpp", line: 20, text: "A clear loop." }]);
  expect(folder.staffNotesOf(commented)).toMatchObject([{ text: "Ask about the loop." }]);
  expect(extended.earlier).toEqual([{ download: "class", score: 80 }]);
  expect(existsSync(join(out, "students/marked.html"))).toBe(true);
  expect(readFileSync(join(out, "findings.json"))).toEqual(readFileSync(join(RELEASED, "findings.json")));
});

test("a run that names neither its rubric nor its extensions changes no score", async () => {
  const { home, out } = released();
  const { students } = JSON.parse(readFileSync(join(out, "findings.json"), "utf8"));
  for (const { id, sources, otherFiles } of students) {
    const files = Object.fromEntries([
      ...sources.map(({ path, text }) => [path, text]),
      ...otherFiles.map(({ path, hash }) => [path, readFileSync(join(out, "other-files", hash))]),
    ]);
    writeFiles(
      home,
      inFolder(`class/${id}`, id === "extended" ? fixture("findexit/class/wrong-order") : files),
    );
  }
  for (const _ of ["first", "again"])
    expect(scoresOf((await gradeInto([join(home, "class")], { out })).results)).toEqual(SCORES);
});
