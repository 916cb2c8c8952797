import type { CommandModule } from "yargs";
import { type CourseOptions, loadCourse } from "#grader/course/course";
import type { SandboxKind } from "#grader/model/results";
import { plainLine } from "#reports/plain-text";
import { inCourseRepo, rubricOptions, sandboxOption } from "./options.ts";

const command: CommandModule<object, CourseOptions & { dir: string; sandbox: SandboxKind }> = {
  command: "kit <dir>",
  describe: "Write what students get: the task, the starter, samples and the rubric",
  builder: (yargs) =>
    yargs
      .positional("dir", { type: "string", demandOption: true, describe: "A new or empty folder" })
      .options({ ...rubricOptions, ...sandboxOption })
      .example("$0 kit handout/", "In a course repo, from its rubric")
      .example("$0 kit handout/ --assignment creature", "From the built-in rubric"),
  async handler(args) {
    const { writeKit } = await import("./kit/write.ts");
    const parts = await writeKit(
      args.dir,
      await loadCourse({ ...inCourseRepo(args), mazes: undefined }),
      args.sandbox,
    );
    for (const { path, purpose } of parts) console.log(plainLine(`Wrote  ${path.padEnd(34)}${purpose}`));
    console.log(
      plainLine(
        `Hand out ${args.dir}. It holds no solution, no test but the public ones, and not your seed.`,
      ),
    );
  },
};
export default command;
