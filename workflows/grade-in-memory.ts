import { type CourseOptions, loadCourse } from "#grader/course/course";
import { detectAssignment } from "#grader/course/detect";
import { gradeEntries } from "#grader/grade-entries";
import { Grader } from "#grader/grader";
import { type Entry, openSubmission } from "#grader/intake/download";
import { openClass } from "#grader/intake/open-class";
import type { Result, Results, SandboxKind } from "#grader/model/results";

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
  const download = await openClass([path].flat(), { until: options.until });
  try {
    const results = await gradeAll(download.entries, options);
    download.verify();
    return results;
  } finally {
    await download.close();
  }
}

/** Grades one folder, archive or source file. The results hold one student. */
export async function gradeSubmission(path: string, options: GradeOptions = {}): Promise<Results> {
  return gradeAll([await entryAt(path)], options);
}

export async function entryAt(path: string, exclude: string[] = []): Promise<Entry> {
  const { student, upload } = await openSubmission(path, exclude);
  return { student, load: async () => upload };
}

export async function gradeAll(entries: Entry[], options: GradeOptions): Promise<Results> {
  const course = await loadCourse(options, () => detectAssignment(entries));
  const grader = new Grader(course, { sandbox: options.sandbox });
  try {
    return grader.results(await gradeEntries(grader, entries, options));
  } finally {
    await grader.close();
  }
}
