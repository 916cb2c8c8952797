import { existsSync } from "node:fs";
import type { Options } from "yargs";
import { ASSIGNMENT_IDS } from "#grader/assignments/registry";
import type { CourseOptions } from "#grader/course/course";

/** The names that `grade init` gives them. */
export const COURSE_RUBRIC = "rubric.yaml";
export const COURSE_MAZES = "mazes";

const text = { type: "string", requiresArg: true } as const;

export const rubricOptions = {
  assignment: { ...text, describe: ASSIGNMENT_IDS.join(" or "), defaultDescription: "detected" },
  rubric: {
    ...text,
    describe: "Your rubric file",
    defaultDescription: `./${COURSE_RUBRIC}, or the built-in one`,
  },
} as const satisfies Record<string, Options>;

export const courseOptions = {
  ...rubricOptions,
  mazes: { ...text, describe: "A folder of your own mazes, run with the rest" },
  seed: {
    type: "number",
    requiresArg: true,
    describe: "The seed of the generated mazes",
    defaultDescription: "the rubric's",
  },
} as const satisfies Record<string, Options>;

export const sandboxOption = {
  sandbox: {
    choices: ["bubblewrap", "limits"],
    default: "bubblewrap",
    requiresArg: true,
    describe: "limits works without namespaces, and isolates less",
  },
} as const satisfies Record<string, Options>;

export const jobsOption = {
  jobs: {
    type: "number",
    requiresArg: true,
    describe: "Submissions to grade at once",
    defaultDescription: "one per processor",
  },
} as const satisfies Record<string, Options>;

/** In a course repo, its rubric and mazes apply without a flag, so that nobody grades by the wrong ones. */
export function inCourseRepo<Given extends CourseOptions>(given: Given): Given {
  if (given.rubric !== undefined || !existsSync(COURSE_RUBRIC)) return given;
  const findsMazes = given.mazes === undefined && existsSync(COURSE_MAZES);
  console.error(`Using ${COURSE_RUBRIC}${findsMazes ? ` and ${COURSE_MAZES}/` : ""} from this folder.`);
  return { ...given, rubric: COURSE_RUBRIC, mazes: findsMazes ? COURSE_MAZES : given.mazes };
}
