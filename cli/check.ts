import type { CommandModule } from "yargs";
import { InputError } from "#grader/model/errors";
import { gatedScore, type Results } from "#grader/model/results";
import type { GradeOptions } from "#workflows/grade-in-memory";
import { refuseFaults } from "#workflows/refuse-faults";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";
import { GateError } from "./exit-status.ts";
import { courseOptions, inCourseRepo, reportsOption, sandboxOption } from "./options.ts";

interface CheckArguments extends GradeOptions, CiFormats {
  folder: string;
  "min-score"?: number;
  out?: string;
}

const command: CommandModule<object, CheckArguments> = {
  command: "check <folder>",
  describe: "Grade one submission and explain it here",
  builder: (yargs) =>
    yargs
      .positional("folder", {
        type: "string",
        demandOption: true,
        describe: "The submission's folder or archive",
      })
      .options({
        "min-score": { type: "number", requiresArg: true, describe: "Exit with status 1 below this score" },
        ...courseOptions,
        ...sandboxOption,
        ...reportsOption,
        ...ciFormatOptions,
      })
      .example("$0 check .", "Check the work in this folder")
      .example("$0 check . --min-score 90 --github", "Gate a student's repository in CI"),
  async handler(args) {
    const minimum = args["min-score"];
    if (minimum !== undefined && !(minimum >= 0))
      throw new InputError("--min-score takes a number, such as 90.");
    const results = await resultsFor(inCourseRepo(args));
    const [{ feedback }, { paintFor }] = await Promise.all([
      import("#reports/terminal/feedback"),
      import("#reports/terminal/paint"),
    ]);
    for (const grade of results.students) console.log(feedback(grade, results, paintFor(process.stdout)));
    await writeCiFormats(results, args, () => args.folder);
    refuseFaults(results);
    const low = results.students.find((grade) => gatedScore(grade) < (minimum ?? 0));
    if (!low) return;
    const open = Math.round((low.open - (low.unmarked ?? 0)) * 100) / 100;
    const waiting = open > 0 ? ` Up to ${open} more points wait for a TA.` : "";
    const given = low.unmarked ? ", with full marks on what is not yet marked," : "";
    throw new GateError(
      `The score of ${gatedScore(low)}${given} is below the minimum of ${minimum}.${waiting}`,
    );
  },
};
export default command;

async function resultsFor({ folder, out, ...options }: CheckArguments): Promise<Results> {
  const { entryAt, gradeSubmission } = await import("#workflows/grade-in-memory");
  if (out === undefined) return gradeSubmission(folder, options);
  const { gradeTrial } = await import("#workflows/grade-trial");
  return gradeTrial(folder, [await entryAt(folder, [out])], out, options);
}
