import { join } from "node:path";
import type { CommandModule } from "yargs";
import type { ClassRun } from "#grader/workflows/grade-into";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";
import { refuseFaults } from "./exit-status.ts";
import { courseOptions, inCourseRepo, jobsOption, sandboxOption } from "./options.ts";

const text = { type: "string", requiresArg: true } as const;

const command: CommandModule<object, ClassRun & CiFormats & { submissions: string; until?: string }> = {
  command: "$0 <submissions>",
  describe: "Grade a class: a folder, or a course site's zip",
  builder: (yargs) =>
    yargs
      .positional("submissions", {
        type: "string",
        demandOption: true,
        describe: "The class's folder or zip",
      })
      .options({
        out: { ...text, default: "graded", describe: "The folder for the reports" },
        ...courseOptions,
        ...jobsOption,
        only: { ...text, describe: "Grade just the student with this id; the others keep their results" },
        until: { ...text, describe: "Leave out attempts after this time, such as 2026-12-05T23:59" },
        ...sandboxOption,
        cache: {
          type: "boolean",
          default: true,
          describe: "Reuse earlier findings; --no-cache builds everything again",
        },
        ...ciFormatOptions,
      }),
  async handler(args) {
    const [{ openDownload }, { gradeInto }, { reportClass }, { showProgress }] = await Promise.all([
      import("#grader/intake/download"),
      import("#grader/workflows/grade-into"),
      import("./report-class.ts"),
      import("./progress.ts"),
    ]);
    const download = await openDownload(args.submissions, { until: args.until, exclude: [args.out] });
    try {
      const outcome = await gradeInto(args.submissions, download.entries, {
        ...inCourseRepo(args),
        progress: showProgress,
      });
      reportClass(outcome, download.notes, args.out);
      await writeCiFormats(outcome.graded, args, ({ id }) => join(args.submissions, id));
      refuseFaults(outcome.graded);
    } finally {
      await download.close();
    }
  },
};
export default command;
