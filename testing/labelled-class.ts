import { beforeAll, expect, test } from "vitest";
import { gradeClass } from "#grader/grade";
import type { Grade } from "#grader/model/grade";
import { classWith } from "./folders.ts";
import { disagreements, labelledSubmissions } from "./variants.ts";

/** Grades all of an assignment's labelled submissions as one class, with a test for each. */
export function testLabelledClass(assignment: string): (name: string) => Grade {
  const submissions = labelledSubmissions(assignment);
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

  return (name) => grades.get(name);
}
