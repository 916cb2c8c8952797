import { basename, join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { CommandModule } from "yargs";
import type { ClassRun } from "#workflows/grade-into";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";
import { confirmUpheaval } from "./confirm.ts";
import { refuseFaults } from "./exit-status.ts";
import { courseOptions, inCourseRepo, jobsOption, sandboxOption } from "./options.ts";

const text = { type: "string", requiresArg: true } as const;

const command: CommandModule<object, ClassRun & CiFormats & { submissions: string }> = {
  command: "$0 <submissions>",
  describe: "Grade a class: a folder, or a course site's zip",
  builder: (yargs) =>
    yargs
      .positional("submissions", {
        type: "string",
        demandOption: true,
        describe: "The class's folder or zip; or several, of which the last counts",
      })
      // A variadic positional would keep only its last value, as repeated options do.
      .strict(false)
      .strictOptions()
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
    // Left alone, V8 lets garbage grow to three times what is in use.
    setFlagsFromString("--heap-growing-percent=100");
    const [{ openClass }, { gradeInto }, { reportClass }, { showProgress }] = await Promise.all([
      import("#grader/intake/open-class"),
      import("#workflows/grade-into"),
      import("./report-class.ts"),
      import("./progress.ts"),
    ]);
    const paths = [args.submissions, ...args._.map(String)];
    const download = await openClass(paths, { until: args.until, exclude: [args.out] });
    try {
      const hooks = { progress: showProgress, confirm: confirmUpheaval, verify: download.verify };
      const outcome = await gradeInto(paths, download.entries, { ...inCourseRepo(args), ...hooks });
      reportClass(outcome, download.notes, args.out);
      const rootOf = (name = ""): string =>
        paths.findLast((path) => basename(resolve(path)) === name) ?? join(args.submissions, name);
      await writeCiFormats(outcome.graded, args, (grade) => join(rootOf(grade.download), grade.id));
      refuseFaults(outcome.graded);
    } finally {
      await download.close();
    }
  },
};
export default command;
