import { copyKey } from "../model/copy.ts";
import type { Decision } from "../model/decision.ts";
import { type Examination, unexamined } from "../model/examination.ts";
import { review } from "../model/finding.ts";
import type { Result } from "../model/results.ts";
import type { Rubric } from "../model/rubric.ts";
import { score, submissionOf } from "./score.ts";
import { weigh } from "./weigh.ts";

/**
 * Scores a stored grade under a set of decisions. Where they name another copy than the one whose findings
 * it holds, `judgementOf` is asked for that copy's; without them the student waits.
 */
export function rescore(
  grade: Result,
  rubric: Rubric,
  decisions: Decision[],
  judgementOf: (copy: string) => Examination | undefined = () => undefined,
): Result {
  const work = submissionOf(grade);
  const { copy } = weigh(work, rubric, decisions);
  const key = copyKey(copy);
  const judgement =
    !grade.unjudged && key === (grade.judged ?? "")
      ? judgementIn(grade)
      : key === "" && work.problem
        ? unexamined(rubric, review(work.problem.message))
        : judgementOf(key);
  if (judgement) return score(work, judgement, rubric, decisions);
  const what = key === "" ? "The student's own files have" : "A TA's copy of the files has";
  const waiting = unexamined(rubric, review(`${what} yet to be built and judged.`));
  return { ...score(work, waiting, rubric, decisions), unjudged: true };
}

export function judgementIn({ lines, mazesRun, notes, repair, fit }: Result): Examination {
  const findings = Object.fromEntries(
    lines.map(({ id, found, count, mistake, evidence, notes }) => [
      id,
      { verdict: found, count, mistake, evidence, notes },
    ]),
  );
  return { findings, mazesRun, notes, repair, fit };
}
