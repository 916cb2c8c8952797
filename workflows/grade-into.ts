import { loadCourse } from "#grader/course/course";
import { detectAssignment } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import type { Entry } from "#grader/intake/download";
import { InputError } from "#grader/model/errors";
import type { Result, Results } from "#grader/model/results";
import { Cache } from "#grader/store/cache";
import { claimOutput } from "#grader/store/claim";
import { codeHash } from "#grader/store/code-hash";
import { withLock } from "#grader/store/lock";
import { findingsPath, readResults } from "#grader/store/results";
import { ClassFolder } from "./class-folder.ts";
import { keepEarlier } from "./earlier.ts";
import { gather, idsIn } from "./gather.ts";
import type { GradeOptions } from "./grade-in-memory.ts";
import { CopyJudge } from "./judge-copies.ts";
import { publishFolder } from "./publish.ts";
import { queueAfter } from "./queue.ts";
import { losesWork, refuseMixing, refuseOtherAssignment, upheaval } from "./safeguards.ts";

export interface ClassRun extends GradeOptions {
  out: string;
  only?: string;
  until?: string;
  cache?: boolean;
  progress?: (total: number) => Progress;
  /** Called before a run that is likely a slip. It throws to stop the run. */
  confirm?: (upheaval: string) => Promise<void>;
  /** Called before anything is replaced. It throws if the submissions were not all there throughout. */
  verify?: () => void;
}

export interface Progress {
  advance(): void;
  stop(): void;
}

export interface Outcome {
  /** The students of this run; with `only`, the folder holds the others too. */
  graded: Results;
  /** The whole class before and after, if the folder already held results. */
  regrade?: { before: Result[]; after: Result[] };
  fromCache: number;
  upheaval?: string;
  /** The number under which the earlier results were kept. */
  kept?: number;
}

/** Grades with the decisions and the cache of an output folder, and writes the reports there. */
export async function gradeInto(
  submissions: string | string[],
  all: Entry[],
  run: ClassRun,
): Promise<Outcome> {
  const { out, only } = run;
  const entries = all.filter(({ student }) => only === undefined || student.id === only);
  if (entries.length === 0) {
    const some = all.slice(0, 5).map(({ student }) => student.id);
    throw new InputError(`No student has the id "${only}". The ids look like ${some.join(", ")}.`);
  }
  const course = await loadCourse(run, () => detectAssignment(all));
  const assignment = course.assignment.id;
  const cache = new Cache(out, run.cache === false);
  const grader = new Grader(course, { sandbox: run.sandbox, cache });
  claimOutput(out, [submissions].flat());
  return withLock(out, async () => {
    const stored = readResults(findingsPath(out));
    const earlier = typeof stored === "string" ? undefined : stored;
    refuseOtherAssignment(out, assignment, earlier);
    if (only !== undefined) refuseMixing(out, earlier, only, grader.results([]));
    const old = earlier && new ClassFolder(out, earlier);
    const before = old?.results();
    const isSame = earlier?.assignment === assignment;
    const gathering = { grader, all, entries, run, old: isSame ? old : undefined };
    const slip = earlier && upheaval(earlier, assignment, idsIn(gathering));
    if (slip) await run.confirm?.(slip);
    const students = await gather(gathering);
    run.verify?.();
    const until = only !== undefined && isSame ? earlier.until : run.until;
    const queue = queueAfter(isSame ? earlier : undefined, students);
    const folder = new ClassFolder(out, { ...grader.results(students), code: codeHash(), until, queue });
    await new CopyJudge(folder, grader).judgeWaiting();
    const isLoss = slip || (earlier && losesWork(earlier.students, students));
    const kept = isLoss ? keepEarlier(out) : undefined;
    const results = await publishFolder(folder, "with findings");
    if (only === undefined && !isLoss) cache.prune();
    return {
      graded: {
        ...results,
        students: results.students.filter(({ id }) => only === undefined || id === only),
      },
      regrade: before && { before: before.students, after: results.students },
      fromCache: cache.hits,
      upheaval: slip,
      kept,
    };
  }).finally(() => grader.close());
}
