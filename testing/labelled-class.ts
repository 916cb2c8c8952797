import { beforeAll, expect, test } from "vitest";
import { gradeClass } from "#grader/grade";
import type { Grade } from "#grader/model/grade";
import { IS_THOROUGH } from "./depth.ts";
import { classWith } from "./folders.ts";
import { disagreements, type Labelled, labelledSubmissions } from "./variants.ts";

/** The correct solutions, the named ones, and the first to lose each line alone. */
function sampleOf(all: Labelled[], named: string[]): Labelled[] {
  const alone = all.filter(({ loses, may = [] }) => loses.length === 1 && may.length === 0);
  const firsts = alone.filter((each) => each === alone.find(({ loses }) => loses[0] === each.loses[0]));
  return all.filter(
    (each) => /^(model$|correct-)/.test(each.name) || named.includes(each.name) || firsts.includes(each),
  );
}

/** Grades an assignment's labelled submissions as one class, with a test for each. */
export function testLabelledClass(assignment: string, named: string[] = []): Map<string, Grade> {
  const all = labelledSubmissions(assignment);
  const submissions = IS_THOROUGH ? all : sampleOf(all, named);
  const grades = new Map<string, Grade>();
  beforeAll(async () => {
    const folder = classWith(Object.fromEntries(submissions.map(({ name, files }) => [name, files])));
    const results = await gradeClass(folder);
    expect(results.assignment).toBe(assignment);
    for (const grade of results.students) grades.set(grade.id, grade);
  });

  test.each(submissions)("$name is graded as labelled", (submission) => {
    expect(disagreements(submission, grades.get(submission.name))).toEqual([]);
  });

  test("at least six differently written solutions score 100", () => {
    const correct = [...grades.values()].filter(
      ({ id, score }) => id.startsWith("correct-") && score === 100,
    );
    expect(correct.length).toBeGreaterThanOrEqual(6);
  });

  return grades;
}
