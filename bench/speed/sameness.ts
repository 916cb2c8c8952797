import { availableParallelism } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { execa } from "execa";
import { ALL_SPEEDUPS, type Speedups } from "#grader/build/toolchain";
import type { Course } from "#grader/course/course";
import { Grader } from "#grader/grader";
import { openDownload } from "#grader/intake/download";
import type { Result } from "#grader/model/results";
import { mapInJobs } from "#workflows/jobs";
import { readWork } from "#workflows/read-downloads";

/** Grades a class in every other way, and names the students whose results, evidence included, then differ. */
export async function differences(
  course: Course,
  folder: string,
  jobs: number,
): Promise<Map<string, string[]>> {
  const usual = await gradeWith(course, folder, jobs);
  const found = new Map<string, string[]>();
  const compare = (way: string, grades: Result[]): void => {
    const changed = grades.filter((grade, index) => !isDeepStrictEqual(grade, usual[index]));
    found.set(
      way,
      changed.map(({ id }) => id),
    );
  };
  for (const speedup of Object.keys(ALL_SPEEDUPS)) {
    compare(`without ${speedup}`, await gradeWith(course, folder, jobs, { [speedup]: false }));
  }
  compare("with one job", await gradeWith(course, folder, 1));
  const load = Array.from({ length: availableParallelism() }, () =>
    execa(process.execPath, ["-e", "for (;;);"], { reject: false }),
  );
  try {
    compare("with 8 jobs on a busy host", await gradeWith(course, folder, 8));
  } finally {
    for (const each of load) each.kill();
  }
  return found;
}

async function gradeWith(
  course: Course,
  folder: string,
  jobs: number,
  speedups?: Partial<Speedups>,
): Promise<Result[]> {
  const download = await openDownload(folder, {});
  const grader = new Grader(course, { speedups });
  try {
    return await mapInJobs(
      download.entries,
      async (entry) => grader.grade(await readWork(course.assignment, entry)),
      jobs,
    );
  } finally {
    await grader.close();
    await download.close();
  }
}
