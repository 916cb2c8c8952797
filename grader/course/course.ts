import type { Assignment } from "../assignments/assignment.ts";
import { ASSIGNMENT_IDS, assignmentNamed } from "../assignments/registry.ts";
import { InputError } from "../model/errors.ts";
import type { MazeFile } from "../model/results.ts";
import { Rubric } from "../model/rubric.ts";
import { readMazes } from "./read-mazes.ts";
import { defaultRubric, RubricFile } from "./read-rubric.ts";
import { reworded } from "./reword.ts";

/** What every student of a class is graded by. */
export interface Course {
  assignment: Assignment;
  rubric: Rubric;
  mazes: MazeFile[];
}

export interface CourseOptions {
  /** `findexit` or `creature`. Left out, it comes from the rubric file, or else from the students' files. */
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
      `The files do not tell which assignment this is. Add --assignment ${ASSIGNMENT_IDS.join(" or ")}.`,
    );
  }
  const { assignment, rubric } = (await file?.read(stock)) ?? {
    assignment: stock,
    rubric: defaultRubric(stock),
  };
  return {
    assignment,
    rubric: { ...reworded(rubric, assignment), seed: seed ?? rubric.seed },
    mazes: options.mazes === undefined ? [] : readMazes(options.mazes, assignment),
  };
}
