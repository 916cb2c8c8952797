import type { CommandModule } from "yargs";
import { ASSIGNMENT_IDS, assignmentNamed } from "#grader/assignments/registry";
import { COURSE } from "#grader/model/course-layout";
import { plainLine } from "#reports/plain-text";

const command: CommandModule<object, { assignment: string; dir: string }> = {
  command: "init <assignment> [dir]",
  describe: "Write a course repo; it overwrites nothing",
  builder: (yargs) =>
    yargs
      .positional("assignment", { type: "string", demandOption: true, describe: ASSIGNMENT_IDS.join(" or ") })
      .positional("dir", { type: "string", default: ".", describe: "The repo's folder" })
      .example("$0 init findexit", "Set up this folder")
      .example("$0 init custom lab3", "Start an assignment of your own in a new folder"),
  async handler({ assignment, dir }) {
    const { writeCourseRepo } = await import("./course-repo/write.ts");
    const parts = await writeCourseRepo(dir, assignmentNamed(assignment));
    for (const { path, purpose, isNew } of parts) {
      console.log(isNew ? `Wrote  ${path.padEnd(33)}${purpose}` : `Kept   ${path}`);
    }
    const where = dir === "." ? "" : ` in ${plainLine(dir)}`;
    const isFresh = parts.some(
      ({ files, isNew }) => isNew && files[0]?.name === `${COURSE.solution}/README.md`,
    );
    console.log(
      isFresh
        ? `\nNext, put your model solution in ${COURSE.solution}/ and run "grade selftest"${where}. It fails until then.`
        : `\nNext, run "grade selftest"${where}.`,
    );
  },
};
export default command;
