#!/usr/bin/env node
import { existsSync } from "node:fs";
import { constants } from "node:os";
import yargs, { type CommandModule } from "yargs";
import { InputError } from "#grader/model/errors";
import { graderVersion } from "#grader/package-files";
import check from "./check.ts";
import { reportError } from "./exit-status.ts";
import exportCommand from "./export.ts";
import grade from "./grade.ts";
import review from "./review.ts";
import solve from "./solve.ts";
import { suggestion } from "./suggestion.ts";

const COMMANDS = [check, solve, review, exportCommand];

const args = process.argv.slice(2);

// Exiting, unlike dying by the signal, ends the children and removes the scratch folder.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    // `grade review` listens too, and first finishes what it is saving.
    if (process.listenerCount(signal) === 1 || args[0] !== "review")
      process.exit(128 + constants.signals[signal]);
  });
}
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(reportError(error));
});

try {
  refuseMistypedCommand(args[0]);
  await yargs(args)
    .scriptName("grade")
    .command(grade)
    .command(COMMANDS as CommandModule[])
    .example("$0 submissions/", "Grade a class into graded/")
    .example("$0 download.zip --rubric rubric.yaml", "Grade a download by your own rubric")
    .example("$0 check my-work/", "Explain one submission")
    .epilogue("Exit status: 0 done, 1 a gate failed, 2 bad usage or input, 3 a fault of the grader or host.")
    .parserConfiguration({ "duplicate-arguments-array": false, "dot-notation": false })
    .strict()
    .locale("en")
    .version(graderVersion)
    .alias("help", "h")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      const said =
        args.length === 0
          ? "Give a folder of submissions, as in `grade submissions/`"
          : (message ?? error.message);
      throw new InputError(`${said.replace(/\s+/g, " ").replace(/\.$/, "")}. See grade --help.`);
    })
    .parseAsync();
} catch (error) {
  process.exitCode = reportError(error as Error);
}

/** yargs would take it for the class's folder. */
function refuseMistypedCommand(word: string | undefined): void {
  const names = COMMANDS.map(({ command }) => String(command).split(" ")[0] ?? "");
  const meant = word && !names.includes(word) && !existsSync(word) && suggestion(word, names);
  if (meant) throw new InputError(`There is no command or folder "${word}". Did you mean "grade ${meant}"?`);
}
