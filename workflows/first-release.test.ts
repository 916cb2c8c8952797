import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasStale, isWaiting } from "#grader/model/results";
import { openResults } from "#testing/class-folder";
import { ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { act } from "#testing/ta";
import { ClassFolder } from "./class-folder.ts";
import { drawReports } from "./draw-reports.ts";
import { gradeInto } from "./grade-class.ts";

// The first release wrote this folder. Never write it again with a later one.
const RELEASED = join(ROOT, "fixtures/first-release");
const stored = JSON.parse(readFileSync(join(RELEASED, "results.json"), "utf8"));
const scoresOf = ({ students }) => Object.fromEntries(students.map((grade) => [grade.id, grade.score]));

function released(...parts: string[]): string {
  const out = folderWith();
  for (const part of parts) cpSync(join(RELEASED, part), join(out, part), { recursive: true });
  return out;
}

test("its results open with the same scores, but for a wrong one that waits to be judged again", async () => {
  const out = released("results.json", "decisions");
  for (const results of [(await drawReports(new ClassFolder(out))).results(), openResults(out)]) {
    expect(scoresOf(results)).toEqual({ ...scoresOf(stored), "picked-and-repaired": 0 });
    expect(results.students.filter(isWaiting)).toMatchObject([{ id: "picked-and-repaired", unjudged: true }]);
  }
  expect((await act(out, "picked-and-repaired", { kind: "comment", text: "Seen." })).score).toBe(75);
});

test("a regrade by its rubric turns no decision stale, until an unreadable archive changes", async () => {
  const [out, submissions] = [released("results.json", "decisions"), folderWith()];
  for (const { id, sources, problem } of stored.students) {
    const files = [...sources, ...(problem?.candidates ?? []).flatMap((each) => each.sources)];
    const texts = Object.fromEntries(files.map(({ path, text }) => [path, text]));
    writeFiles(
      join(submissions, id),
      files.length > 0 ? { ...texts, makefile: "" } : { "work.zip": "PK cut short" },
    );
  }
  const regrade = async () => {
    return (await gradeInto([submissions], { out, rubric: join(RELEASED, "rubric.yaml") })).results;
  };
  const results = await regrade();
  expect(scoresOf(results)).toEqual({ ...scoresOf(stored), "picked-and-repaired": 75, supplied: 100 });
  expect(results.students.filter(isWaiting)).toEqual([]);
  writeFileSync(join(submissions, "settled/work.zip"), "PK cut later");
  for (const _ of ["first", "again"])
    expect((await regrade()).students.filter(hasStale)).toMatchObject([{ id: "settled" }]);
});

test("its decisions alone are not taken for the other assignment's", async () => {
  const submissions = folderWith({ "ruled/creature.cpp": "" });
  const run = gradeInto([submissions], {
    out: released("decisions"),
    assignment: "creature",
  });
  await expect(run).rejects.toThrow(/holds TAs' decisions on findexit/);
});
