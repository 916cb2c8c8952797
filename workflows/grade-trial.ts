import { existsSync } from "node:fs";
import { loadCourse } from "#grader/course/course";
import { detectAssignment } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import type { Entry } from "#grader/intake/download";
import { InputError } from "#grader/model/errors";
import type { StudentRecord } from "#grader/model/record";
import type { Results } from "#grader/model/results";
import { Cache } from "#grader/store/cache";
import { claimOutput } from "#grader/store/claim";
import { withLock } from "#grader/store/lock";
import { keeperIn } from "#grader/store/other-files";
import { readRecord, recordPath } from "#grader/store/record";
import { saveRecord } from "./draw-reports.ts";
import { examineMember } from "./examine-member.ts";
import type { GradeOptions } from "./grade-in-memory.ts";
import { mapInJobs } from "./jobs.ts";
import { storedPath } from "./named.ts";
import { privatePathsOf } from "./private-paths.ts";
import { readWork } from "./read-downloads.ts";

/** Grades work that is no class's, as `check` and `selftest` do, into a folder that remembers nothing of it. */
export async function gradeTrial(
  source: string,
  entries: Entry[],
  out: string,
  options: GradeOptions,
): Promise<Results> {
  const course = await loadCourse(options, () => detectAssignment(entries));
  const cache = new Cache(out);
  const grader = new Grader(course, {
    jobs: options.jobs,
    sandbox: options.sandbox,
    cache,
    privatePaths: privatePathsOf(options, out),
  });
  const examine = async (entry: Entry): Promise<StudentRecord> => {
    const { student, ...upload } = await readWork(course.assignment, entry, keeperIn(out));
    const from = { path: storedPath(out, source) };
    return examineMember(grader, { student, upload, from, hashes: [], listedIn: [], replaced: [] });
  };
  claimOutput(out, [source]);
  return withLock(out, async () => {
    if (existsSync(recordPath(out)) && readRecord(out).named)
      throw new InputError(`${out} holds a class's results. Give another --out.`);
    const students = await mapInJobs(entries, examine, options.jobs);
    cache.prune();
    return saveRecord(out, { version: 2, ...grader.judging, students });
  }).finally(() => grader.close());
}
