import { existsSync } from "node:fs";
import type { Options } from "yargs";
import { ASSIGNMENT_IDS } from "#grader/assignments/registry";
import type { CourseOptions } from "#grader/course/course";
import { COURSE } from "#grader/model/course-layout";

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
    describe: "The seed of the generated inputs",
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
export function courseRepo(): Pick<CourseOptions, "rubric" | "mazes"> {
  if (!existsSync(COURSE.rubric)) return {};
  return { rubric: COURSE.rubric, mazes: existsSync(COURSE.mazes) ? COURSE.mazes : undefined };
}

export function inCourseRepo<Given extends CourseOptions>(given: Given): Given {
  const { rubric, mazes } = given.rubric === undefined ? courseRepo() : {};
  const used = { ...given, rubric: given.rubric ?? rubric, mazes: given.mazes ?? mazes };
  tellUnnamed(given, used);
  return used;
}

/** Says what a run grades by that its command did not name. */
export function tellUnnamed(given: CourseOptions, { rubric, mazes, seed }: CourseOptions): void {
  const parts = [
    given.rubric === undefined && rubric,
    given.mazes === undefined && mazes && `${mazes}/`,
    given.seed === undefined && seed !== undefined && `seed ${seed}`,
  ].filter(Boolean);
  if (parts.length > 0) console.error(`Using ${parts.join(" and ")}.`);
}
