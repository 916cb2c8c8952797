import { assignmentNamed, hasMazes } from "#grader/assignments/registry";
import { type Course, type CourseOptions, courseOfResults, loadCourse } from "#grader/course/course";
import { detectAssignment } from "#grader/course/detect";
import { defaultRubric } from "#grader/course/read-rubric";
import type { Entry } from "#grader/intake/download";
import { InputError } from "#grader/model/errors";
import type { ClassRecord } from "#grader/model/record";
import type { ClassFolder } from "./class-folder.ts";
import { rememberedPath, typedPath } from "./named.ts";

export interface Naming extends CourseOptions {
  out: string;
  /** The course repo's rubric and mazes, if the run is in one. They serve where no others were ever named. */
  inRepo?: Pick<CourseOptions, "rubric" | "mazes">;
}

/** The rubric, mazes and seed of a run: those that it names, or else those that the folder remembers. */
export async function optionsFor(run: Naming, record: ClassRecord | undefined): Promise<CourseOptions> {
  const { out, inRepo = {}, assignment } = run;
  const remembered = (part: "rubric" | "mazes"): string | undefined => {
    const stored = record?.named?.[part];
    return stored && rememberedPath(out, stored, `name another with --${part}`);
  };
  const rubric = run.rubric ?? remembered("rubric") ?? (await repoRubric(inRepo.rubric, record));
  const isRepos = run.rubric === undefined && rubric === inRepo.rubric;
  const mazes = run.mazes ?? remembered("mazes") ?? (isRepos ? inRepo.mazes : undefined);
  return { assignment, rubric, mazes, seed: run.seed ?? record?.named?.seed };
}

/** Where the options name no rubric or no mazes, the record's own copies stay. */
export async function courseFor(
  options: CourseOptions,
  record: ClassRecord | undefined,
  entries: Entry[],
): Promise<Course> {
  if (!record) return loadCourse(options, () => detectAssignment(entries));
  const stock = assignmentNamed(record.assignment);
  const course = await loadCourse(options, async () => stock);
  const handedIn =
    options.assignment === undefined && hasMazes(stock) ? await detectAssignment(entries) : undefined;
  const { files } = course.rubric;
  if (
    [course.assignment, handedIn ?? stock].some(({ id }) => id !== stock.id) ||
    files?.every((name) => !record.rubric.files?.includes(name))
  ) {
    throw new InputError(
      `The output folder holds another assignment: ${record.rubric.title}. Give each its own --out, or add --replace.`,
    );
  }
  const mazes = options.mazes === undefined ? record.mazes : course.mazes;
  if (options.rubric !== undefined) return { ...course, mazes };
  return courseOfResults({ rubric: { ...record.rubric, seed: options.seed ?? record.rubric.seed }, mazes });
}

/** The course that a folder's class was graded by. */
export function courseOf({ outDir, record }: ClassFolder): Promise<Course> {
  const path = record.named?.rubric;
  return courseOfResults(record, path && typedPath(outDir, path));
}

/** A rubric that merely lies here does not take the place of one with lines that it lacks. */
async function repoRubric(
  path: string | undefined,
  record: ClassRecord | undefined,
): Promise<string | undefined> {
  if (path === undefined || !record) return path;
  const stock = assignmentNamed(record.assignment);
  const { lines } = (await loadCourse({ rubric: path }, async () => stock)).rubric;
  const known = { ...defaultRubric(stock).lines, ...lines };
  return Object.keys(record.rubric.lines).every((id) => id in known) ? path : undefined;
}
