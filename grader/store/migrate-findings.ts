import * as z from "zod";
import { assignmentNamed } from "../assignments/registry.ts";
import { defaultRubric } from "../course/read-rubric.ts";
import { copyKey } from "../model/copy.ts";
import { ofKind } from "../model/decision.ts";
import { type Examination, unexamined } from "../model/examination.ts";
import { review } from "../model/finding.ts";
import { HandedIn } from "../model/handed-in.ts";
import type { ClassRecord, Named, StudentRecord } from "../model/record.ts";
import { Judging, type Result, Results } from "../model/results.ts";
import { type SourceFile, Student } from "../model/submission.ts";
import { uploadKey } from "../scoring/fingerprint.ts";

/** Version 1 of findings.json had the form of results.json, which the first release stored alone. */
export const Version1 = Results.extend({ queue: z.array(z.string().nullable()).optional() });

const SELFTEST_ID = /^(solution|starter|faulty\/.+)$/;

export function fromVersion1(results: z.infer<typeof Version1>): ClassRecord {
  const students = results.students.map((result) => studentOf(result, results));
  const named = isClass(results) ? namedIn(results, students) : undefined;
  return { version: 2, ...Judging.parse(results), named, queue: results.queue, students };
}

/** False for what `grade check` and `grade selftest` wrote. */
function isClass({ students }: Results): boolean {
  const others = students.filter(({ id }) => !SELFTEST_ID.test(id));
  return others.length > 1 || students.some(({ download }) => download);
}

function namedIn({ rubric, until }: Results, students: StudentRecord[]): Named {
  const whole = students.flatMap(({ listedIn, from }) =>
    listedIn.filter((path) => !from.only || path !== from.path),
  );
  const added = students.flatMap(({ from }) => (from.only ? from : []));
  const isStockSeed = rubric.seed === defaultRubric(assignmentNamed(rubric.assignment)).seed;
  return {
    downloads: [...[...new Set(whole)].map((path) => ({ path, until })), ...added],
    seed: isStockSeed ? undefined : rubric.seed,
  };
}

function studentOf(result: Result, { rubric, until }: Results): StudentRecord {
  const { id, download, earlier = [], added, problem, unjudged } = result;
  const upload = HandedIn.parse(result);
  const path = pathOf(download);
  return {
    student: Student.parse(result),
    from: added ? { path, until: added.until, only: id } : { path, until },
    hashes: [uploadKey(upload)],
    upload,
    listedIn: [...new Set([...earlier.map((each) => pathOf(each.download)), path])],
    replaced: earlier.map((each) => ({ hashes: [], ...each })),
    examinations: {
      ...(problem && { "": unexamined(rubric, review(problem.message)) }),
      ...(!unjudged && { [result.judged ?? judgedCopy(result)]: examinationIn(result) }),
    },
  };
}

/** Only a download's name was stored, if that. Most lie beside the output folder. */
function pathOf(download = "submissions"): string {
  return `../${download}`;
}

function examinationIn({ lines, mazesRun, notes, repair, fit }: Result): Examination {
  const findings = Object.fromEntries(
    lines.map(({ id, found, count, mistake, evidence, notes }) => [
      id,
      { verdict: found, count, mistake, evidence, notes },
    ]),
  );
  return { findings, mazesRun, notes, repair, fit };
}

/** The first release did not say which copy its findings were of. */
function judgedCopy({ repair, problem, lines, decisions }: Result): string {
  if (repair?.by !== "ta") return "";
  if (!problem) return copyKey({ repaired: repair.sources });
  // Chosen files that the compiler mended were stored as mended.
  const isMended = lines.some(({ id, found }) => id === "compiles" && found === "fail");
  const repairs = ofKind(
    "repair",
    decisions.map(({ decision }) => decision),
  );
  const decided = repairs.at(-1)?.sources ?? [];
  return copyKey({
    chosen: isMended && pathsOf(decided) === pathsOf(repair.sources) ? decided : repair.sources,
  });
}

export function pathsOf(files: SourceFile[]): string {
  return files.map(({ path }) => path).join();
}
