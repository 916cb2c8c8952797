import type { Decision } from "#grader/model/decision";
import { Result } from "#grader/model/results";

// Both are lists of what is let through, so that whatever is added for staff stays out without a thought.

const OwnPart = Result.pick({
  id: true,
  name: true,
  late: true,
  submittedAt: true,
  score: true,
  open: true,
  mazesRun: true,
  lines: true,
  notes: true,
  decisions: true,
  lineComments: true,
  fingerprint: true,
  repair: true,
  chosen: true,
  sources: true,
  ignored: true,
  problem: true,
});

const FOR_STUDENTS: Decision["kind"][] = ["verdict", "mark", "deduction", "comment"];

/** The part of a grade that its student may see. All feedback is drawn from it. */
export function ownPart(grade: Result): Result {
  const decisions = grade.decisions.filter(
    ({ decision, aside }) => !aside && FOR_STUDENTS.includes(decision.kind),
  );
  return OwnPart.parse({ ...grade, decisions });
}
