import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Course, loadCourse } from "../course/course.ts";
import { detectAssignment } from "../course/detect.ts";
import type { GradeOptions } from "../grade.ts";
import { gradeEntries } from "../grade-entries.ts";
import { Grader } from "../grader.ts";
import type { Entry } from "../intake/download.ts";
import { compareText } from "../intake/file-names.ts";
import type { Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import type { Grade, Results } from "../model/grade.ts";
import { rescore } from "../scoring/score.ts";
import { Cache, courseKey } from "../store/cache.ts";
import { claimOutput } from "../store/claim.ts";
import { readDecisions } from "../store/decisions.ts";
import { withLock } from "../store/lock.ts";
import { readResults } from "../store/results.ts";
import { publish } from "./publish.ts";

export interface ClassRun extends GradeOptions {
  out: string;
  only?: string;
  cache?: boolean;
  progress?: (total: number) => Progress;
}

export interface Progress {
  advance(): void;
  stop(): void;
}

export interface Outcome {
  /** The students of this run; with `only`, the folder holds the others too. */
  graded: Results;
  /** The whole class before and after, if the folder already held results. */
  regrade?: { before: Grade[]; after: Grade[] };
  fromCache: number;
}

/** Grades with the decisions and the cache of an output folder, and writes the reports there. */
export async function gradeInto(submissions: string, all: Entry[], run: ClassRun): Promise<Outcome> {
  const { out, only } = run;
  const entries = all.filter(({ student }) => only === undefined || student.id === only);
  if (entries.length === 0) {
    const some = all.slice(0, 5).map(({ student }) => student.id);
    throw new InputError(`No student has the id "${only}". The ids look like ${some.join(", ")}.`);
  }
  const course = await loadCourse(run, () => detectAssignment(all));
  const cache = new Cache(out, run.cache === false);
  const grader = new Grader(course, { sandbox: run.sandbox, cache });
  claimOutput(out, submissions);
  return withLock(out, async () => {
    const earlier = earlierResults(out, course);
    const others = only === undefined || !earlier ? [] : othersIn(earlier, only, grader.results([]), course);
    const decisions = new Map<string, Decision[]>();
    for (const { id } of [...entries.map(({ student }) => student), ...others]) {
      decisions.set(id, await readDecisions(out, id));
    }
    const progress = run.progress?.(entries.length);
    const grades = await gradeEntries(grader, entries, {
      jobs: run.jobs,
      decisions,
      onGrade: progress?.advance,
    }).finally(() => {
      progress?.stop();
      return grader.close();
    });
    const kept = others.map((grade) => rescore(grade, course.rubric, decisions.get(grade.id) ?? []));
    const after = [...grades, ...kept].sort((a, b) => compareText(a.id, b.id));
    await publish(out, grader.results(after));
    if (only === undefined) cache.prune();
    return {
      graded: grader.results(grades),
      regrade: earlier && { before: earlier.students, after },
      fromCache: cache.hits,
    };
  });
}

function earlierResults(out: string, { assignment }: Course): Results | undefined {
  const results = readResults(out);
  if (typeof results === "string") return undefined;
  if (results.assignment === assignment.id) return results;
  const folder = join(out, "decisions");
  if (!existsSync(folder) || readdirSync(folder).length === 0) return undefined;
  throw new InputError(
    `${out} holds TAs' decisions on ${results.assignment}. Grade ${assignment.id} into another --out.`,
  );
}

/** One results file must not mix students who were graded by different mazes or limits. */
function othersIn(earlier: Results, only: string, now: Results, { assignment }: Course): Grade[] {
  const others = earlier.students.filter(({ id }) => id !== only);
  const keyOf = (results: Results): string =>
    courseKey({ ...results, assignment }, results.compiler, results.sandbox);
  if (others.length === 0 || (earlier.grader === now.grader && keyOf(earlier) === keyOf(now))) return others;
  throw new InputError(
    "The rest of the class was graded with other settings or tools. Leave out --only, or use another --out.",
  );
}
