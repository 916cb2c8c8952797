import { dirname, resolve } from "node:path";
import type { CourseOptions } from "#grader/course/course";
import { packageFile } from "#grader/package-files";
import { isInside } from "#grader/sandbox/reach";

/** What no student's program may read. The tests and the model solution lie beside the rubric. */
export function privatePathsOf({ rubric, mazes }: CourseOptions, ...classPaths: string[]): string[] {
  const isOwn = rubric !== undefined && !isInside(resolve(rubric), resolve(packageFile()));
  return [...(isOwn ? [dirname(rubric)] : []), ...(mazes === undefined ? [] : [mazes]), ...classPaths];
}
