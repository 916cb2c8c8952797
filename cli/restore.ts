import type { CommandModule } from "yargs";
import type { HandedIn } from "#grader/model/handed-in";
import type { Rubric } from "#grader/model/rubric";
import { plainLine } from "#reports/plain-text";
import { commandFor } from "#reports/terminal/changes";
import { resultsFolder } from "./options.ts";

const command: CommandModule<object, { dir: string; number?: number }> = {
  command: "restore [dir]",
  describe: "List or put back results that a run replaced",
  builder: (yargs) =>
    yargs
      .positional("dir", resultsFolder)
      .option("number", { type: "number", requiresArg: true, describe: "Which results to put back" })
      .example("$0 restore", "List the earlier results")
      .example("$0 restore --number 1", "Put the first of them back"),
  async handler({ dir, number }) {
    const [{ listEarlier, restore }, { openFolder }] = await Promise.all([
      import("#workflows/earlier"),
      import("#workflows/open-folder"),
    ]);
    const again = `${commandFor("restore", dir)} --number`;
    if (number === undefined) {
      // A damaged record is a reason to look here.
      await openFolder(dir).catch((error) => console.error(plainLine(error.message)));
      const rows = listEarlier(dir).map(
        ([each, { rubric, students }]) =>
          `${again} ${each}   # ${summaryOf(
            rubric,
            students.map(({ upload }) => upload),
          )}`,
      );
      return console.log(
        rows.join("\n") || `${dir} holds no earlier results: no run has dropped anyone's work.`,
      );
    }
    const { results, kept } = await restore(dir, number);
    console.log(
      `Restored ${summaryOf(results.rubric, results.students)}.${kept ? ` To take that back: ${again} ${kept}` : ""}`,
    );
  },
};
export default command;

function summaryOf(rubric: Rubric, students: HandedIn[]): string {
  const downloads = [...new Set(students.flatMap(({ download }) => download ?? []))].join(", ");
  const size = `${students.length} ${students.length === 1 ? "student" : "students"}`;
  return plainLine(`${rubric.title}, ${size}${downloads && ` from ${downloads}`}`);
}
