import type { CommandModule } from "yargs";
import { ASSIGNMENTS } from "#grader/assignments/registry";
import { type CourseOptions, loadCourse } from "#grader/course/course";
import { defaultRubric } from "#grader/course/read-rubric";
import { failuresIn } from "#grader/model/checklist";
import { NoSandboxError } from "#grader/model/errors";
import type { SandboxKind } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { printChecks } from "./checklist.ts";
import { inCourseRepo, rubricOptions, sandboxOption } from "./options.ts";

const command: CommandModule<object, CourseOptions & { sandbox: SandboxKind }> = {
  command: "doctor",
  describe: "Check this machine, and say how to mend it",
  builder: (yargs) =>
    yargs
      .options({
        ...rubricOptions,
        assignment: { ...rubricOptions.assignment, defaultDescription: "the rubric's, or all" },
        ...sandboxOption,
      })
      .example("$0 doctor", "Check that this machine can grade")
      .example("$0 doctor --sandbox limits", "Check a container without namespaces")
      .example("$0 doctor --rubric rubric.yaml", "Try your own compiler and flags"),
  async handler(args) {
    const { examineHost } = await import("./doctor/examine-host.ts");
    const checks = await examineHost(await rubricsFor(inCourseRepo(args)), args.sandbox);
    printChecks(checks);
    const failures = failuresIn(checks);
    if (failures.length > 0)
      throw new NoSandboxError(`This machine cannot grade yet. Mend: ${failures.join(", ")}.`);
    console.log("\nThis machine can grade.");
  },
};
export default command;

async function rubricsFor({ assignment, rubric }: CourseOptions): Promise<Rubric[]> {
  if (assignment === undefined && rubric === undefined) return ASSIGNMENTS.map(defaultRubric);
  return [(await loadCourse({ assignment, rubric })).rubric];
}
