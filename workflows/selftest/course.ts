import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "#grader/assignments/assignment";
import { ASSIGNMENT_IDS } from "#grader/assignments/registry";
import type { CourseOptions } from "#grader/course/course";
import { mazePaths, withMazeFile } from "#grader/course/read-mazes";
import { RubricFile } from "#grader/course/read-rubric";
import { type Check, failuresIn } from "#grader/model/checklist";
import { COURSE } from "#grader/model/course-layout";
import { InputError } from "#grader/model/errors";

/** Checks the rubric and every maze. `course` is there if they can be graded by. */
export async function checkCourse(dir: string): Promise<{ checks: Check[]; course?: CourseOptions }> {
  const [rubric, mazes] = [join(dir, COURSE.rubric), join(dir, COURSE.mazes)];
  const checks: Check[] = [];
  const assignment = await attempt("rubric", checks, async () => {
    const file = new RubricFile(rubric);
    const named = file.assignment();
    if (!named)
      throw new InputError(`Add a line "assignment: ${ASSIGNMENT_IDS.join('" or "assignment: ')}".`);
    const edition = await file.read(named);
    const { lines, total } = edition.rubric;
    const says = `${edition.assignment.name}, ${Object.keys(lines).length} lines, out of ${total}`;
    checks.push({ name: "rubric", status: "ok", says });
    return edition.assignment;
  });
  if (assignment?.checkMaze) checks.push(...(await checkMazes(mazes, assignment)));
  if (failuresIn(checks).length > 0) return { checks };
  return { checks, course: { rubric, mazes: existsSync(mazes) ? mazes : undefined } };
}

async function checkMazes(folder: string, assignment: Assignment): Promise<Check[]> {
  const illegal: Check[] = [];
  const names = (await attempt("mazes", illegal, () => (existsSync(folder) ? mazePaths(folder) : []))) ?? [];
  for (const name of names) {
    await attempt("mazes", illegal, () =>
      withMazeFile(join(folder, name), (text) => assignment.checkMaze?.(text)),
    );
  }
  const says = names.length === 0 ? "none of your own" : `${names.length} of your own, all legal`;
  return illegal.length > 0 ? illegal : [{ name: "mazes", status: "ok", says }];
}

/** Bad input is what a selftest looks for, so it is a failed check and not the end of the run. */
async function attempt<Result>(
  name: string,
  checks: Check[],
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    checks.push({ name, status: "failed", says: error.message });
    return undefined;
  }
}
