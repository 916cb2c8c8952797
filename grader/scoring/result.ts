import { copyKey } from "../model/copy.ts";
import type { Decision } from "../model/decision.ts";
import { type Examination, unexamined } from "../model/examination.ts";
import { review } from "../model/finding.ts";
import type { Work } from "../model/handed-in.ts";
import type { Result } from "../model/results.ts";
import type { Rubric } from "../model/rubric.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { score } from "./score.ts";
import { weigh } from "./weigh.ts";

/** Grades work under its decisions. Where the copy that they name has no examination yet, the student waits. */
export function resultOf(
  work: Work,
  rubric: Rubric,
  decisions: Decision[],
  examinationOf: (copyKey: string) => Examination | undefined,
): Result {
  const weighed = weigh(work, rubric, decisions);
  const key = copyKey(weighed.copy);
  const examination = examinationOf(key);
  const what = key === "" ? "The student's own files have" : "A TA's copy of the files has";
  const { findings, ...seen } =
    examination ?? unexamined(rubric, review(`${what} yet to be built and judged.`));
  const { student, ...upload } = work;
  return {
    ...student,
    ...score(work, findings, rubric, weighed),
    unjudged: examination ? undefined : true,
    ...seen,
    fingerprint: fingerprintOf(work),
    ...upload,
  };
}
