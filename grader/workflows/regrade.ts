import { assignmentNamed } from "../assignments/registry.ts";
import { Grader } from "../grader.ts";
import type { Decision } from "../model/decision.ts";
import { HostError } from "../model/errors.ts";
import type { Grade, Results } from "../model/grade.ts";
import { submissionOf } from "../scoring/score.ts";

/** Builds and judges one student again from the stored results alone, as when a TA supplies a repair. */
export async function regrade(results: Results, grade: Grade, decisions: Decision[]): Promise<Grade> {
  const { rubric, mazes, sandbox } = results;
  const grader = new Grader({ assignment: assignmentNamed(results.assignment), rubric, mazes }, { sandbox });
  try {
    const again = await grader.grade(submissionOf(grade), decisions);
    if (again.problem?.kind === "grader-fault" && again.mazesRun === 0)
      throw new HostError(again.problem.message);
    return again;
  } finally {
    await grader.close();
  }
}
