import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Assignment } from "#grader/assignments/assignment";
import { loadCourse } from "#grader/course/course";
import { RubricFile } from "#grader/course/read-rubric";
import { COURSE } from "#grader/model/course-layout";
import { InputError } from "#grader/model/errors";
import { writing } from "../output-file.ts";
import { type Part, partsOf } from "./parts.ts";

/** Writes the parts of a course repo that are missing, and tells which those were. */
export async function writeCourseRepo(
  dir: string,
  assignment: Assignment,
): Promise<(Part & { isNew: boolean })[]> {
  const rubric = join(dir, COURSE.rubric);
  const present = existsSync(rubric) ? new RubricFile(rubric).assignment() : undefined;
  if (present && present !== assignment) {
    throw new InputError(
      `${rubric} is a rubric for ${present.id}. Give ${assignment.id} a folder of its own.`,
    );
  }
  const course =
    existsSync(rubric) || !assignment.settled
      ? await loadCourse({ assignment: assignment.id, rubric: existsSync(rubric) ? rubric : undefined })
      : undefined;
  return (await partsOf(course)).map((part) =>
    writing(join(dir, part.path), () => {
      const isNew = isFree(resolve(dir, part.path), part);
      if (isNew) writeFiles(dir, part.files);
      return { ...part, isNew };
    }),
  );
}

function isFree(path: string, part: Part): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return !stats || (part.path.endsWith("/") && stats.isDirectory() && readdirSync(path).length === 0);
}

/** Writes all of the files or none, and overwrites nothing. */
export function writeFiles(dir: string, files: Part["files"]): void {
  const begun: string[] = [];
  try {
    for (const { name, bytes } of files) {
      const path = join(dir, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "", { flag: "wx" });
      begun.push(path);
      writeFileSync(path, bytes);
    }
  } catch (error) {
    // The next run would keep half a part, taking it for the instructor's.
    for (const path of begun) rmSync(path);
    throw error;
  }
}
