import { existsSync } from "node:fs";
import type { Options } from "yargs";
import { ASSIGNMENT_IDS } from "#grader/assignments/registry";
import type { CourseOptions } from "#grader/course/course";
import { COURSE } from "#grader/course/layout";

const text = { type: "string", requiresArg: true } as const;

export const rubricOptions = {
  assignment: { ...text, describe: ASSIGNMENT_IDS.join(" or "), defaultDescription: "detected" },
  rubric: {
    ...text,
    describe: "Your rubric file",
    defaultDescription: `./${COURSE.rubric}, or the built-in one`,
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

export const reportsOption = {
  out: { ...text, describe: "Also write the reports to this folder" },
} as const satisfies Record<string, Options>;

export const resultsFolder = {
  type: "string",
  default: "graded",
  describe: "The output folder of a grading run",
} as const;

export const signerOption = {
  as: {
    ...text,
    describe: "The name that signs your decisions",
    defaultDescription: "git's user.name, or your login",
  },
} as const satisfies Record<string, Options>;

/** In a course repo, its rubric and mazes apply without a flag, so that nobody grades by the wrong ones. */
export function inCourseRepo<Given extends CourseOptions>(given: Given): Given {
  if (given.rubric !== undefined || !existsSync(COURSE.rubric)) return given;
  const findsMazes = given.mazes === undefined && existsSync(COURSE.mazes);
  console.error(`Using ${COURSE.rubric}${findsMazes ? ` and ${COURSE.mazes}/` : ""} from this folder.`);
  return { ...given, rubric: COURSE.rubric, mazes: findsMazes ? COURSE.mazes : given.mazes };
}
