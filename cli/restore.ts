import type { CommandModule } from "yargs";
import type { Results } from "#grader/model/results";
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
    const { listEarlier, restore } = await import("#workflows/earlier");
    const again = `${commandFor("restore", dir)} --number`;
    if (number === undefined) {
      const rows = listEarlier(dir).map(([each, results]) => `${again} ${each}   # ${summaryOf(results)}`);
      return console.log(
        rows.join("\n") || `${dir} holds no earlier results: no run has dropped anyone's work.`,
      );
    }
    const { results, kept } = await restore(dir, number);
    console.log(`Restored ${summaryOf(results)}.${kept ? ` To take that back: ${again} ${kept}` : ""}`);
  },
};
export default command;

function summaryOf({ rubric, students }: Results): string {
  const downloads = [...new Set(students.flatMap(({ download }) => download ?? []))].join(", ");
  const size = `${students.length} ${students.length === 1 ? "student" : "students"}`;
  return plainLine(`${rubric.title}, ${size}${downloads && ` from ${downloads}`}`);
}
