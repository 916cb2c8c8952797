import { existsSync } from "node:fs";
import { ASSIGNMENT_IDS } from "#grader/assignments/registry";
import { type Course, type CourseOptions, loadCourse } from "#grader/course/course";
import { COURSE } from "#grader/model/course-layout";
import { InputError } from "#grader/model/errors";
import { plainLine } from "#reports/plain-text";
import { openFolder } from "#workflows/open-folder";
import { courseOf } from "#workflows/remembered-course";
import { writeAutograder } from "./gradescope/autograder.ts";
import { inCourseRepo } from "./options.ts";

/** Writes Gradescope's zip, and returns what to tell the user. `dir` is a folder of results, if one was named. */
export async function exportAutograder(path: string, given: CourseOptions, dir?: string): Promise<string> {
  if (!/\.zip$/i.test(path)) {
    throw new InputError(`--gradescope-autograder takes the name of a zip to write, not "${path}".`);
  }
  const course = await courseFor(given, dir);
  await writeAutograder(path, course);
  const { title, total, seed, files } = course.rubric;
  const mazes = files ? "" : `, your own mazes: ${course.mazes.length}`;
  return [
    plainLine(`Wrote ${path}: ${title}, seed ${seed}${mazes}.`),
    `On Gradescope, set the autograder's points to ${total} and upload it under Configure Autograder.`,
  ].join("\n");
}

async function courseFor(given: CourseOptions, dir?: string): Promise<Omit<Course, "assignment">> {
  const { assignment, rubric, mazes, seed } = given;
  if (dir !== undefined) {
    if ([assignment, rubric, mazes, seed].every((each) => each === undefined))
      return courseOf(await openFolder(dir));
    throw new InputError(
      `${dir} has its own rubric. Leave out either it or the options that name another course.`,
    );
  }
  if (assignment !== undefined || rubric !== undefined || existsSync(COURSE.rubric)) {
    return loadCourse(inCourseRepo(given));
  }
  throw new InputError(
    `Run this in a course repo, or give --assignment ${ASSIGNMENT_IDS.join(" or ")}, --rubric, or a folder of results.`,
  );
}
