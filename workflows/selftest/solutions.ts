import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isHidden } from "#grader/intake/clutter";
import type { Entry } from "#grader/intake/download";
import type { Check } from "#grader/model/checklist";
import { COURSE } from "#grader/model/course-layout";
import type { Result, Results } from "#grader/model/results";
import { feedback } from "#reports/terminal/feedback";
import { noPaint } from "#reports/terminal/paint";
import { entryAt, type GradeOptions, gradeEntries } from "../grade-in-memory.ts";
import { gradeTrial } from "../grade-trial.ts";
import { refuseFaults } from "../refuse-faults.ts";
import { type Expectation, fullMarks, noMarks, notedLosses } from "./expectations.ts";

export interface SelftestOptions extends GradeOptions {
  out?: string;
}

/** Grades the model solution, the starter and the faulty solutions as one class. */
export async function checkSolutions(dir: string, options: SelftestOptions): Promise<Check[]> {
  const wanted = new Map<string, { what: string; expect: Expectation }>([
    [COURSE.solution, { what: "your model solution", expect: fullMarks }],
    [COURSE.starter, { what: "the files that students start from", expect: noMarks }],
  ]);
  for (const name of faultyIn(dir)) {
    wanted.set(name, { what: "a whole solution", expect: notedLosses(join(dir, name, COURSE.loses)) });
  }
  const entries = (await Promise.all([...wanted.keys()].map((name) => entryIn(dir, name)))).flat();
  const results = entries.length > 0 ? await graded(dir, entries, options) : undefined;
  return [...wanted].map(([name, { what, expect }]) => {
    const grade = results?.students.find(({ id }) => id === name);
    if (results && grade) return { name, ...judged(grade, results, expect) };
    const isSpare = name === COURSE.starter && results?.rubric.files && !isFolder(join(dir, name));
    if (isSpare) return { name, status: "skipped", says: "there is none" };
    return {
      name,
      status: "failed",
      says: `no source files yet. Put ${what} in the folder ${join(dir, name)}/.`,
    };
  });
}

function judged(grade: Result, results: Results, expect: Expectation): Omit<Check, "name"> {
  if (grade.problem) return { status: "failed", says: grade.problem.message };
  const { isMet, says, isExplained } = expect(grade, results.rubric);
  if (isMet) return { status: "ok", says };
  return { status: "failed", says, detail: isExplained ? feedback(grade, results, noPaint) : undefined };
}

/** Loose files are listed too, so that a solution that is not in a folder fails and is not passed over. */
function faultyIn(dir: string): string[] {
  const folder = join(dir, COURSE.faulty);
  return (isFolder(folder) ? readdirSync(folder) : [])
    .filter((name) => !isHidden(name) && !/^readme(\.\w+)?$|\.md$/i.test(name))
    .sort()
    .map((name) => `${COURSE.faulty}/${name}`);
}

/** None for a folder without any work in it. */
async function entryIn(dir: string, name: string): Promise<Entry[]> {
  if (!isFolder(join(dir, name))) return [];
  const entry = await entryAt(join(dir, name));
  const { files, problem } = await entry.load();
  return files.length > 0 || problem ? [{ ...entry, student: { id: name } }] : [];
}

async function graded(dir: string, entries: Entry[], { out, ...options }: SelftestOptions): Promise<Results> {
  const results =
    out === undefined ? await gradeEntries(entries, options) : await gradeTrial(dir, entries, out, options);
  refuseFaults(results);
  return results;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
