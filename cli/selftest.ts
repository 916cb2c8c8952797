import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CommandModule } from "yargs";
import { failuresIn } from "#grader/model/checklist";
import { COURSE } from "#grader/model/course-layout";
import { InputError } from "#grader/model/errors";
import type { SelftestOptions } from "#workflows/selftest/solutions";
import { printChecks } from "./checklist.ts";
import { GateError } from "./exit-status.ts";
import { jobsOption, reportsOption, sandboxOption } from "./options.ts";

const command: CommandModule<object, SelftestOptions & { dir: string }> = {
  command: "selftest [dir]",
  describe: "Check a course repo's rubric, tests and solutions",
  builder: (yargs) =>
    yargs
      .positional("dir", { type: "string", default: ".", describe: "The course repo" })
      .options({ ...sandboxOption, ...jobsOption, ...reportsOption })
      .example("$0 selftest", "Check the course repo in this folder")
      .example("$0 selftest --out selftest-reports", "Keep each solution's page too"),
  async handler({ dir, sandbox, jobs, out }) {
    const rubric = join(dir, COURSE.rubric);
    if (!existsSync(rubric)) {
      throw new InputError(
        `${rubric} does not exist. Give a course repo's folder, or make one with "grade init".`,
      );
    }
    const [{ checkCourse }, { checkSolutions }] = await Promise.all([
      import("#workflows/selftest/course"),
      import("#workflows/selftest/solutions"),
    ]);
    const { checks, course } = await checkCourse(dir);
    printChecks(checks);
    if (!course) throw new GateError("The selftest failed. The solutions are graded once that is mended.");
    const solutions = await checkSolutions(dir, { ...course, sandbox, jobs, out });
    printChecks(solutions);
    const failures = failuresIn(solutions);
    if (failures.length > 0) throw new GateError(`The selftest failed: ${failures.join(", ")}.`);
    console.log("\nThe selftest passed.");
  },
};
export default command;
