import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Assignment } from "../assignments/assignment.ts";
import { assignmentNamed, editionFor } from "../assignments/registry.ts";
import type { OwnTests } from "../judging/tests/own-tests.ts";
import { InputError } from "../model/errors.ts";
import type { MazeFile } from "../model/results.ts";
import { isTested, Rubric } from "../model/rubric.ts";
import { readMazes } from "./read-mazes.ts";
import { defaultRubric, RubricFile } from "./read-rubric.ts";
import { withFolders } from "./read-tests.ts";
import { reworded } from "./reword.ts";

/** What every student of a class is graded by. */
export interface Course {
  assignment: Assignment;
  rubric: Rubric;
  mazes: MazeFile[];
  tests?: OwnTests;
}

export interface CourseOptions {
  /** `findexit`, `creature` or `custom`. Left out, it comes from the rubric file, or else from the students' files. */
  assignment?: string;
  /** The path of a rubric file. */
  rubric?: string;
  /** A folder of the instructor's own mazes. */
  mazes?: string;
  /** Takes the place of the rubric's seed. */
  seed?: number;
}

export async function loadCourse(
  options: CourseOptions,
  detect: () => Promise<Assignment | undefined> = async () => undefined,
): Promise<Course> {
  const { seed } = options;
  if (seed !== undefined && !Rubric.shape.seed.safeParse(seed).success) {
    throw new InputError("--seed takes a whole number of up to nine digits, such as 42.");
  }
  const file = options.rubric === undefined ? undefined : new RubricFile(options.rubric);
  const named = options.assignment === undefined ? undefined : assignmentNamed(options.assignment);
  const inFile = file?.assignment();
  if (named && inFile && named !== inFile) {
    throw new InputError(
      `${options.rubric} is a rubric for ${inFile.id}, not ${named.id}. Give another --rubric.`,
    );
  }
  const stock = named ?? inFile ?? (await detect());
  if (!stock) {
    throw new InputError(
      `The files do not tell which assignment this is. Add --assignment findexit or creature, or give --rubric a file with \`assignment:\` in it.`,
    );
  }
  if (!file && stock.settled)
    throw new InputError(
      'A custom assignment needs its rubric. Give --rubric, or start with "grade init custom".',
    );
  const { assignment, rubric, tests } = (await file?.read(stock, seed)) ?? {
    assignment: stock,
    rubric: defaultRubric(stock),
  };
  return {
    assignment,
    tests,
    rubric: { ...reworded(rubric, assignment), seed: seed ?? rubric.seed },
    mazes: options.mazes === undefined ? [] : readMazes(options.mazes, assignment),
  };
}

/** The course that stored results were graded by. They hold no tests, so those must still be beside the rubric file. */
export async function courseOfResults(
  { rubric, mazes }: Pick<Course, "rubric" | "mazes">,
  rubricPath?: string,
): Promise<Course> {
  if (!Object.values(rubric.lines).some(isTested))
    return { assignment: await editionFor(rubric), rubric, mazes };
  if (rubricPath === undefined || !existsSync(rubricPath))
    throw new InputError(
      `This needs the course's tests, which lie beside ${rubricPath ?? "its rubric file"}. Do it in the course repo.`,
    );
  const course = await withFolders(dirname(rubricPath), rubric);
  if (course.rubric.digest === rubric.digest) return { ...course, rubric, mazes };
  throw new InputError(
    `The tests beside ${rubricPath} have changed since the class was graded. Grade it again.`,
  );
}
