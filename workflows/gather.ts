import { gradeEntries, gradeEntry } from "#grader/grade-entries";
import type { Grader } from "#grader/grader";
import type { Entry } from "#grader/intake/download";
import { compareText } from "#grader/intake/file-names";
import { HostError } from "#grader/model/errors";
import { isGraded, type Result } from "#grader/model/results";
import { isTelling } from "#grader/scoring/fingerprint";
import { judgementIn } from "#grader/scoring/rescore";
import { score, submissionOf } from "#grader/scoring/score";
import { keeperIn } from "#grader/store/other-files";
import { after, keptBy, markAdded } from "./added.ts";
import type { ClassFolder } from "./class-folder.ts";
import type { ClassRun } from "./grade-into.ts";

export interface Gathering {
  grader: Grader;
  /** Everyone in the downloads, and those of them to grade. */
  all: Entry[];
  entries: Entry[];
  run: ClassRun;
  /** The folder before this run, if it held this assignment. */
  old?: ClassFolder;
}

/** The findings of the whole class after a run: of its downloads, and of the students that it keeps. */
export async function gather(gathering: Gathering): Promise<Result[]> {
  const { grader, all, run, old } = gathering;
  const { rubric } = grader.course;
  const replace = (former: Result, grade: Result): Result =>
    after(former, old?.formerScore(former, rubric) ?? former.score, grade);
  const grades = new Map<string, Result>();
  for (const grade of await gradeVersions(gathering)) {
    const former = grades.get(grade.id);
    grades.set(grade.id, former ? replace(former, grade) : grade);
  }
  if (run.only !== undefined && old) {
    for (const grade of grades.values())
      grades.set(grade.id, markAdded(grade, all, old.results(), run.until));
  }
  for (const kept of staying(gathering)) {
    if (run.only !== undefined) {
      const { chosen, judged, unjudged } = kept;
      grades.set(kept.id, {
        ...score(submissionOf(kept), judgementIn(kept), rubric, []),
        chosen,
        judged,
        unjudged,
      });
      continue;
    }
    const former = grades.get(kept.id);
    if (former?.fingerprint === kept.fingerprint) continue;
    const problem = kept.problem?.kind === "grader-fault" ? undefined : kept.problem;
    const grade = await grader.grade({ ...submissionOf(kept), problem, earlier: undefined });
    grades.set(kept.id, former ? replace(former, grade) : grade);
  }
  const before = new Map(old?.findings.students.map((grade) => [grade.id, grade]));
  return [...grades.values()]
    .map((grade) => (isReuploaded(grade, before.get(grade.id)) ? { ...grade, reuploaded: true } : grade))
    .sort((a, b) => compareText(a.id, b.id));
}

/** Who will be in the class. */
export function idsIn(gathering: Gathering): Set<string> {
  return new Set(
    [...gathering.entries.map(({ student }) => student), ...staying(gathering)].map(({ id }) => id),
  );
}

function staying({ entries, run: { only, until }, old }: Gathering): Result[] {
  if (only === undefined) return keptBy(entries, old?.findings, until);
  return old?.findings.students.filter(({ id }) => id !== only) ?? [];
}

/** Each student's work in each download that has any, in the order of the downloads. */
async function gradeVersions({ grader, entries, run }: Gathering): Promise<Result[]> {
  const versions = entries.flatMap((entry) => [...(entry.earlier ?? []), entry]);
  const progress = run.progress?.(versions.length);
  const options = { jobs: run.jobs, onGrade: progress?.advance, keep: keeperIn(run.out) };
  const grades = await gradeEntries(grader, versions, options).finally(() => progress?.stop());
  // A network folder that was away for a moment leaves no other trace than work that seems to be missing.
  for (const [index, entry] of versions.entries()) {
    const grade = grades[index];
    if (!grade || isGraded(grade) || grade.sources.length > 0) continue;
    if ((await gradeEntry(grader, entry)).fingerprint === grade.fingerprint) continue;
    throw new HostError(
      `The files of ${grade.id} changed during the run, so no result was replaced. Run it again.`,
    );
  }
  return grades;
}

function isReuploaded(grade: Result, old: Result | undefined): boolean {
  if (!grade.digest || !old) return false;
  // Results without digests cannot tell, unless the student had handed in nothing at all.
  const isUnknown = !isTelling(old.fingerprint) && (old.problem !== undefined || old.ignored.length > 0);
  return old.reuploaded === true || (old.fingerprint !== grade.fingerprint && !isUnknown);
}
