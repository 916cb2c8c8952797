import { availableParallelism } from "node:os";
import { submissionFor } from "./course/detect.ts";
import type { Grader } from "./grader.ts";
import type { Entry } from "./intake/download.ts";
import { type Keep, OtherFiles } from "./intake/other-files.ts";
import { InputError } from "./model/errors.ts";
import type { Result } from "./model/results.ts";

const MAX_JOBS = 128;

export interface EntryOptions {
  /** How many submissions to grade at once. It never changes a grade. */
  jobs?: number;
  onGrade?: (grade: Result) => void;
  /** Stores the files beside the graded ones. */
  keep?: Keep;
}

/** Grades several submissions at a time, and keeps their order. */
export async function gradeEntries(
  grader: Grader,
  entries: Entry[],
  options: EntryOptions = {},
): Promise<Result[]> {
  const { jobs = Math.min(availableParallelism(), MAX_JOBS), onGrade } = options;
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MAX_JOBS) {
    throw new InputError(`--jobs takes a whole number from 1 to ${MAX_JOBS}.`);
  }
  const grades: Result[] = [];
  const queue = entries.entries();
  const errors: unknown[] = [];
  const work = async (): Promise<void> => {
    for (const [index, entry] of queue) {
      if (errors.length > 0) return;
      const grade = await gradeEntry(grader, entry, options.keep);
      grades[index] = grade;
      onGrade?.(grade);
    }
  };
  // Every job ends before an error is passed on, so that none outlives its scratch folder.
  await Promise.all(Array.from({ length: jobs }, () => work().catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return grades;
}

export async function gradeEntry(grader: Grader, entry: Entry, keep?: Keep): Promise<Result> {
  const others = new OtherFiles(keep);
  const upload = await entry.load(others);
  const submission = await submissionFor(grader.course.assignment, entry.student, upload);
  for (const { path, bytes } of upload.files.filter((file) =>
    submission.ignored.some((each) => each.path === file.path),
  ))
    await others.add({ size: bytes.length, read: async () => bytes }, path);
  const hasFiles = submission.sources.length > 0 || submission.problem?.candidates !== undefined;
  const digest = hasFiles ? undefined : await entry.digest?.();
  return grader.grade({ ...submission, download: entry.download, digest, ...others.listed });
}
