import type { GradedLine, Result } from "#grader/model/results";
import type { Rubric, Visibility } from "#grader/model/rubric";
import { costOf, deductionsOf, explanationOf, isLost, remarksOf, scoreOf, titleOf } from "./explanation.ts";
import { visibleText } from "./plain-text.ts";

/** Tells a results file of ours from someone else's. */
export const GRADESCOPE_MARK = '"written_by": "maze-grader"';

export interface GradescopeTest {
  name: string;
  score: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
  output_format: "text";
  visibility: Visibility;
}

export interface GradescopeResults {
  extra_data: { written_by: "maze-grader" };
  /** Overrides the sum of the tests, which is not the score under a rubric of deductions. */
  score: number;
  output: string;
  output_format: "text";
  visibility: "visible";
  tests: GradescopeTest[];
}

// Gradescope reads output as HTML unless told otherwise, and hides the total if any test is hidden.
const SHOWN_AS_TEXT = { output_format: "text", visibility: "visible" } as const;

/** The contents of Gradescope's results.json for one student. */
export function gradescopeResults(grade: Result, rubric: Rubric): GradescopeResults {
  const graded = grade.sources.map(({ path }) => path).join(", ") || "none";
  const tests = grade.lines.map((line) => testOf(line, grade, rubric));
  // The score and the remarks would give away the results that are held back.
  const output = tests.every(({ visibility }) => visibility === "visible")
    ? [
        `Score: ${scoreOf(grade, rubric)}. It starts at ${rubric.total}, and each failed line takes points off.`,
        `Graded files: ${graded}`,
        ...remarksOf(grade),
      ]
    : [`Graded files: ${graded}`, grade.problem?.message ?? "Some results are not shown right away."];
  const deductions = deductionsOf(grade).map(
    ({ points, reason }): GradescopeTest => ({
      name: `A TA's deduction (-${points})`,
      score: 0,
      max_score: points,
      status: "failed",
      output: visibleText(reason),
      ...SHOWN_AS_TEXT,
    }),
  );
  return {
    extra_data: { written_by: "maze-grader" },
    score: grade.score,
    output: visibleText(output.join("\n")),
    ...SHOWN_AS_TEXT,
    tests: [...tests, ...deductions],
  };
}

/** Written before the grading starts, so that it stands if the grader is stopped. */
export function gradescopeUnfinished(): GradescopeResults {
  return {
    extra_data: { written_by: "maze-grader" },
    score: 0,
    output:
      "The autograder did not finish, so this 0 is not a grade. Submit again, and tell the course staff if this stays.",
    ...SHOWN_AS_TEXT,
    tests: [],
  };
}

function testOf(line: GradedLine, grade: Result, rubric: Rubric): GradescopeTest {
  const { upTo, points = 0 } = rubric.lines[line.id] ?? {};
  // Gradescope shows a test that is short of its points as failed.
  const worth = line.unmarked ? 0 : Math.max(upTo ?? points, line.deducted);
  return {
    name:
      titleOf(line, rubric) + (line.verdict === "pass" && line.deducted === 0 ? "" : ` (${costOf(line)})`),
    score: line.unmarked ? 0 : Math.round((worth - line.deducted) * 100) / 100,
    max_score: worth,
    status: isLost(line) && !line.unmarked ? "failed" : "passed",
    output: visibleText(explanationOf(line, grade, rubric)),
    ...SHOWN_AS_TEXT,
    visibility: rubric.lines[line.id]?.visibility ?? rubric.visibility ?? "visible",
  };
}
