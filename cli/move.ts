import type { CommandModule } from "yargs";
import { InputError } from "#grader/model/errors";
import { plainLine } from "#reports/plain-text";
import { unmatchedNotes } from "#reports/terminal/changes";
import { resultsFolder, signerOption } from "./options.ts";

interface Options {
  dir: string;
  from?: string;
  to?: string;
  likely?: boolean;
  as?: string;
}

const text = { type: "string", requiresArg: true } as const;

const command: CommandModule<object, Options> = {
  command: "move [dir]",
  describe: "List or move decisions that match no student or line",
  builder: (yargs) =>
    yargs
      .positional("dir", resultsFolder)
      .options({
        from: { ...text, describe: "The former id of a student or a line" },
        to: { ...text, describe: "The id that it has now" },
        likely: {
          type: "boolean",
          conflicts: ["from", "to"],
          describe: "Move all that fit exactly one student",
        },
        ...signerOption,
      })
      .example("$0 move --from ann --to Ann", "After a folder was renamed")
      .example("$0 move --likely", "After anonymous ids gave way to names"),
  async handler({ dir, from, to, likely, as }) {
    if ((from === undefined) !== (to === undefined)) throw new InputError("Give both --from and --to.");
    const [{ openFolder }, { moveDecisions }, { signerOf }] = await Promise.all([
      import("#workflows/open-folder"),
      import("#workflows/move"),
      import("#review/signer"),
    ]);
    const move = from !== undefined && to !== undefined ? { from, to } : undefined;
    const { moves, results } =
      move || likely
        ? await moveDecisions(dir, await signerOf(as, dir), move)
        : { moves: [], results: (await openFolder(dir)).results() };
    for (const each of moves) console.log(plainLine(`Moved the decisions of ${each.from} to ${each.to}.`));
    console.log(unmatchedNotes(results, dir).join("\n") || "Every decision matches a student and a line.");
  },
};
export default command;
