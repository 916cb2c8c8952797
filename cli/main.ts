import yargs, { type CommandModule } from "yargs";
import { NoSandboxError } from "#grader/model/errors";
import { graderVersion } from "#grader/package-files";
import check from "./check.ts";
import type { Given } from "./container/needed-paths.ts";
import doctor from "./doctor.ts";
import { reportError } from "./exit-status.ts";
import exportCommand from "./export.ts";
import grade from "./grade.ts";
import init from "./init.ts";
import kit from "./kit.ts";
import move from "./move.ts";
import restore from "./restore.ts";
import review from "./review.ts";
import selftest from "./selftest.ts";
import { exitOnSignals } from "./signals.ts";
import similar from "./similar.ts";
import solve from "./solve.ts";
import { refuseMistypedCommand, usageError } from "./usage.ts";

const COMMANDS = [
  check,
  solve,
  review,
  exportCommand,
  similar,
  move,
  restore,
  init,
  kit,
  selftest,
  doctor,
] as CommandModule[];

const args = process.argv.slice(2);
let given: Given | undefined;

exitOnSignals();
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(reportError(error));
});

try {
  refuseMistypedCommand(args[0], COMMANDS);
  const parser = yargs(args);
  await parser
    .scriptName("grade")
    .command(grade)
    .command(COMMANDS)
    .example("$0 submissions/", "Grade a class into graded/")
    .example("$0 download.zip --rubric rubric.yaml", "Grade a download by your own rubric")
    .example("$0 extensions/", "Add another download to that class")
    .example("$0", "Grade the class again, as it was named")
    .example("$0 check my-work/", "Explain one submission")
    .epilogue("Exit status: 0 done, 1 a gate failed, 2 bad usage or input, 3 a fault of the grader or host.")
    .parserConfiguration({
      "duplicate-arguments-array": false,
      "dot-notation": false,
      "parse-positional-numbers": false,
    })
    .middleware((parsed) => {
      given = parsed;
    })
    .strict()
    .locale("en")
    .version(graderVersion)
    .alias("help", "h")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      throw usageError(message ?? error.message, args, COMMANDS, parser);
    })
    .parseAsync();
} catch (error) {
  process.exitCode = reportError(error as Error);
  if (error instanceof NoSandboxError && given && !process.env.MAZE_GRADER_CONTAINER)
    console.error((await import("./container/offer.ts")).offerContainer(args, given));
}
