import type { Keep } from "../assignments/assignment.ts";
import type { Toolchain } from "../build/toolchain.ts";
import type { Examiner } from "../judging/examiner.ts";
import type { Course } from "./course.ts";

/** The assignment's checks and the instructor's tests together. `key` stands for the course. */
export async function examinerOf(
  { assignment, rubric, mazes, tests }: Course,
  toolchain: Toolchain,
  key: string,
): Promise<Examiner> {
  const keep: Keep = (make) => toolchain.kept(key, make);
  if (!tests) return assignment.examiner(rubric, mazes, keep);
  const [{ suiteOf }, { withTests }] = await Promise.all([
    import("../judging/tests/suite.ts"),
    import("../judging/tests/judge-tests.ts"),
  ]);
  const suite = await suiteOf(tests, rubric, toolchain);
  return withTests(await assignment.examiner(rubric, mazes, keep, suite), suite);
}
