import { resolve } from "node:path";
import type { CourseOptions } from "#grader/course/course";
import { Grader } from "#grader/grader";
import { InputError } from "#grader/model/errors";
import { hashOf } from "#grader/model/hash";
import { ClassRecord, type Member, type Named, type StudentRecord } from "#grader/model/record";
import type { Result, Results } from "#grader/model/results";
import { fingerprintOf, NO_FILES } from "#grader/scoring/fingerprint";
import { Cache, settingsOf } from "#grader/store/cache";
import { claimOutput } from "#grader/store/claim";
import { stampOf } from "#grader/store/decisions";
import { withLock } from "#grader/store/lock";
import { keeperIn } from "#grader/store/other-files";
import { readRecord, recordAt, recordPath } from "#grader/store/record";
import { ClassFolder } from "./class-folder.ts";
import { saveRecord } from "./draw-reports.ts";
import { keepEarlier } from "./earlier.ts";
import { Enrolment } from "./enrolment.ts";
import { examineMember, withoutFault } from "./examine-member.ts";
import type { GradeOptions } from "./grade-in-memory.ts";
import { mapInJobs } from "./jobs.ts";
import { CopyJudge } from "./judge-copies.ts";
import { rememberedDownloads, storedPath, withDownload } from "./named.ts";
import { privatePathsOf } from "./private-paths.ts";
import { queueAfter } from "./queue.ts";
import { openDownloads } from "./read-downloads.ts";
import { courseFor, type Naming, optionsFor } from "./remembered-course.ts";
import { losesWork, refuseDroppingMost, refuseOldSelection, refuseOthersDecisions } from "./safeguards.ts";

export interface ClassRun extends GradeOptions, Naming {
  only?: string;
  until?: string;
  /** Forgets the class that the folder holds, and how it was graded. */
  replace?: boolean;
  cache?: boolean;
  progress?: (total: number) => Progress;
}

export interface Progress {
  advance(): void;
  stop(): void;
}

export interface Outcome {
  /** The whole class after the run, and before it if the folder held one. */
  results: Results;
  before?: Result[];
  /** What the class is now graded with. */
  options: CourseOptions;
  enrolment: Enrolment;
  /** On the downloads. */
  notes: string[];
  fromCache: number;
  /** The number under which the earlier record was kept. */
  kept?: number;
}

/** Adds downloads to the class in an output folder, and grades it. With none, it reads those that it remembers. */
export async function gradeInto(typed: string[], run: ClassRun): Promise<Outcome> {
  const { out, only, until } = run;
  const stamp = stampOf(recordPath(out));
  const found = recordAt(recordPath(out));
  const stored =
    found === "damaged" && !run.replace ? readRecord(out) : typeof found === "string" ? undefined : found;
  const base = run.replace || !stored?.named ? undefined : stored;

  const paths = typed.length > 0 ? typed : rememberedDownloads(out, base, only);
  const isNaming = typed.length > 0 || until !== undefined;
  const downloads = (isNaming ? paths : []).reduce(
    (known, path) => withDownload(out, known, { path: storedPath(out, path), until, only }),
    base?.named?.downloads ?? [],
  );
  const options = await optionsFor(run, base);
  const opened = await openDownloads(out, paths, downloads, only);
  try {
    const course = await courseFor(options, base, opened.entries);
    if (base) await refuseOldSelection(out, base, course, only === undefined ? paths : []);
    const cache = new Cache(out, run.cache === false);
    const privatePaths = privatePathsOf(options, out, ...downloads.map(({ path }) => resolve(out, path)));
    const grader = new Grader(course, { sandbox: run.sandbox, jobs: run.jobs, cache, privatePaths });
    claimOutput(out, paths);
    return await withLock(out, async () => {
      if (stampOf(recordPath(out)) !== stamp)
        throw new InputError(`Another run has just written ${out}. Run this again.`);
      refuseOthersDecisions(out, course.assignment.id, stored);
      const before = stored && new ClassFolder(out, stored).results().students;

      const enrolment = new Enrolment(base?.students);
      const how = { isNamed: typed.length > 0, isChosen: only !== undefined && typed.length > 0 };
      for (const reading of await opened.read(course.assignment, keeperIn(out)))
        await enrolment.add(reading, how);
      refuseDroppingMost(base?.students ?? [], enrolment.members);

      const students = await examineAll(grader, withReuploads(enrolment.members, stored), base, run);
      const [rubric, mazes] = [options.rubric, options.mazes].map((path) => path && storedPath(out, path));
      const same = stored?.assignment === course.assignment.id ? stored : undefined;
      const named: Named = { ...same?.named, downloads, rubric, mazes, seed: options.seed };
      const record: ClassRecord = {
        version: 2,
        ...grader.judging,
        named,
        queue: queueAfter(same, students),
        students,
      };
      const folder = new ClassFolder(out, record);
      await new CopyJudge(folder, grader).judgeWaiting();
      for (const [replaced, work] of enrolment.displaced)
        replaced.score = folder.formerScore(work, (await grader.examineOwn(withoutFault(work))).examination);

      const isLoss = before ? !same || losesWork(before, folder.results().students) : found === "damaged";
      const kept = isLoss ? keepEarlier(out) : undefined;
      // Parsing orders the keys, so a run that changes nothing leaves git nothing to commit.
      const results = await saveRecord(out, ClassRecord.parse(record));
      if (only === undefined && !isLoss) cache.prune();
      return { results, before, options, enrolment, notes: opened.notes, fromCache: cache.hits, kept };
    }).finally(() => grader.close());
  } finally {
    await opened.close();
  }
}

/** With `only`, the others keep their findings, unless those were made in another way. */
async function examineAll(
  grader: Grader,
  members: Member[],
  base: ClassRecord | undefined,
  run: ClassRun,
): Promise<StudentRecord[]> {
  const isAlike =
    run.only !== undefined && base && hashOf(settingsOf(base)) === hashOf(settingsOf(grader.judging));
  const kept = new Set<Member>(isAlike ? base.students : []);
  const progress = run.progress?.(members.length);
  const examine = async (member: Member): Promise<StudentRecord> => {
    const record = kept.has(member) ? (member as StudentRecord) : await examineMember(grader, member);
    progress?.advance();
    return record;
  };
  return mapInJobs(members, examine, run.jobs).finally(() => progress?.stop());
}

/** The first release took no digests, so its decisions on an unreadable upload hold until that is seen to change. */
function withReuploads(members: Member[], stored: ClassRecord | undefined): Member[] {
  const before = new Map(stored?.students.map(({ student, upload }) => [student.id, upload]));
  return members.map((member) => {
    const old = before.get(member.student.id);
    if (!member.upload.digest || !old || old === member.upload) return member;
    const isUnknown =
      fingerprintOf(old) === NO_FILES && (old.problem !== undefined || old.ignored.length > 0);
    const isNew = old.reuploaded || (fingerprintOf(old) !== member.upload.digest && !isUnknown);
    return isNew ? { ...member, upload: { ...member.upload, reuploaded: true } } : member;
  });
}
