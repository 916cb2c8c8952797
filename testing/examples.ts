import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCourse } from "#grader/course/course";
import { submissionFor } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import { openSubmission } from "#grader/intake/download";
import type { Result } from "#grader/model/results";
import { readMaze } from "#reference/findexit/read";
import { IS_THOROUGH } from "./depth.ts";
import { edited, type Files, fixture, writeFiles } from "./files.ts";
import { disagreements, type Label } from "./labels.ts";
import type { Edit } from "./snippets.ts";

/** An edited copy of a solution under fixtures/, with its label. */
export interface Example extends Label {
  name: string;
  /** The folder to start from; `model` if left out. */
  from?: string;
  /** Applied in order. Each passage must occur, and is replaced wherever it does. */
  edits?: Edit[];
  rename?: Record<string, string>;
  remove?: string[];
  add?: Files;
  /** The text of a rubric file. */
  rubric?: string;
  /** Further assertions. */
  verify?: (grade: Result, files: Files) => unknown;
}

/** One for each rubric, kept from test file to test file, since each builds the runner and the probe. */
const graders = new Map<string, Promise<Grader>>();

/** Grades each example with the real compiler and sandbox. `npm test` takes only the first few of a table. */
export function testExamples(assignment: string, examples: Example[], quick = 1): void {
  test.each(IS_THOROUGH ? examples : examples.slice(0, quick))("$name", async (example) => {
    const files = filesOf(assignment, example);
    const grade = await gradeOf(assignment, files, example.rubric);
    expect(disagreements(example, grade)).toEqual([]);
    if (assignment === "findexit" && !example.rubric) {
      const mazes = grade.lines.flatMap(({ evidence }) => evidence.flatMap(({ maze }) => maze ?? []));
      for (const maze of mazes) expect(() => readMaze(maze)).not.toThrow();
    }
    await example.verify?.(grade, files);
  });
}

export function gradeOf(assignment: string, files: Files, rubric = "version: 1"): Promise<Result> {
  return inFolder(files, async (folder) => {
    const key = `${assignment}\n${rubric}`;
    const open = async (home) =>
      new Grader(await loadCourse({ assignment, rubric: join(home, "rubric.yaml") }));
    if (!graders.has(key)) graders.set(key, inFolder({ "rubric.yaml": rubric }, open));
    const grader = await graders.get(key);
    const { student, upload } = await openSubmission(folder);
    return grader.grade(await submissionFor(grader.course.assignment, student, upload));
  });
}

export function lineOf(grade: Result, id: string) {
  return grade.lines.find((line) => line.id === id);
}

function filesOf(
  assignment: string,
  { from = "model", edits = [], rename = {}, remove = [], add = {} }: Example,
) {
  const files = edits.reduce(
    (each, edit) => edited(each, ...edit),
    fixture(`${assignment}/${from}`) as Files,
  );
  const kept = Object.entries(files).filter(([name]) => !remove.includes(name));
  return { ...Object.fromEntries(kept.map(([name, content]) => [rename[name] ?? name, content])), ...add };
}

async function inFolder(files: Files, work) {
  const folder = mkdtempSync(join(tmpdir(), "maze-grader-test-"));
  writeFiles(folder, files);
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}
