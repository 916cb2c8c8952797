import { type CourseOptions, loadCourse } from "#grader/course/course";
import { detectAssignment } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import { type Entry, openSubmission } from "#grader/intake/download";
import type { Work } from "#grader/model/handed-in";
import type { Result, Results, SandboxKind } from "#grader/model/results";
import { workOf } from "#grader/scoring/work";
import { Enrolment } from "./enrolment.ts";
import { mapInJobs } from "./jobs.ts";
import { storedPath } from "./named.ts";
import { privatePathsOf } from "./private-paths.ts";
import { openDownloads, readWork } from "./read-downloads.ts";

export interface GradeOptions extends CourseOptions {
  /** `bubblewrap` unless you choose `limits`. */
  sandbox?: SandboxKind;
  /** How many submissions to grade at once; by default, one for each processor. */
  jobs?: number;
  /** Called as each student's grade is ready. */
  onGrade?: (grade: Result) => void;
}

/** Grades a class folder or a course site's download, or several as one class. It writes no reports and reads no decisions. */
export async function gradeClass(
  path: string | string[],
  options: GradeOptions & { until?: string } = {},
): Promise<Results> {
  const [paths, nowhere] = [[...new Set([path].flat())], "graded"];
  const named = paths.map((each) => ({ path: storedPath(nowhere, each), until: options.until }));
  const downloads = await openDownloads(nowhere, paths, named);
  try {
    const course = await loadCourse(options, () => detectAssignment(downloads.entries));
    const enrolment = new Enrolment();
    for (const reading of await downloads.read(course.assignment)) await enrolment.add(reading);
    return await gradeEach(
      new Grader(course, {
        sandbox: options.sandbox,
        jobs: options.jobs,
        privatePaths: privatePathsOf(options, ...paths),
      }),
      enrolment.members,
      workOf,
      options,
    );
  } finally {
    await downloads.close();
  }
}

/** Grades one folder, archive or source file. The results hold one student. */
export async function gradeSubmission(path: string, options: GradeOptions = {}): Promise<Results> {
  return gradeEntries([await entryAt(path)], options);
}

export async function entryAt(path: string, exclude: string[] = []): Promise<Entry> {
  const { student, upload } = await openSubmission(path, exclude);
  return { student, load: async () => upload };
}

export async function gradeEntries(entries: Entry[], options: GradeOptions): Promise<Results> {
  const course = await loadCourse(options, () => detectAssignment(entries));
  const grader = new Grader(course, {
    sandbox: options.sandbox,
    jobs: options.jobs,
    privatePaths: privatePathsOf(options),
  });
  return gradeEach(grader, entries, (entry) => readWork(course.assignment, entry), options);
}

async function gradeEach<Item>(
  grader: Grader,
  items: Item[],
  read: (item: Item) => Work | Promise<Work>,
  { jobs, onGrade }: GradeOptions,
): Promise<Results> {
  const grade = async (item: Item): Promise<Result> => {
    const result = await grader.grade(await read(item));
    onGrade?.(result);
    return result;
  };
  const students = await mapInJobs(items, grade, jobs).finally(() => grader.close());
  return { version: 1, ...grader.judging, students };
}
