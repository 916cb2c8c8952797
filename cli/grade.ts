import { basename, join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { CommandModule } from "yargs";
import type { ClassRun } from "#workflows/grade-class";
import { refuseFaults } from "#workflows/refuse-faults";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";
import { courseOptions, courseRepo, jobsOption, sandboxOption, tellUnnamed } from "./options.ts";

const text = { type: "string", requiresArg: true } as const;

const command: CommandModule<object, ClassRun & CiFormats & { submissions?: string }> = {
  command: "$0 [submissions]",
  describe: "Grade a class: a folder, or a course site's zip",
  builder: (yargs) =>
    yargs
      .positional("submissions", {
        type: "string",
        describe: "Downloads to add to the class; with none, those that the output folder remembers",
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
        replace: {
          type: "boolean",
          conflicts: "only",
          describe: "Make the class, and how it is graded, exactly what this command names",
        },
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
    const [{ gradeInto }, { typedPath }, { reportClass }, { showProgress }] = await Promise.all([
      import("#workflows/grade-class"),
      import("#workflows/named"),
      import("./report-class.ts"),
      import("./progress.ts"),
    ]);
    const { out, only } = args;
    const paths = [args.submissions ?? [], ...args._.map(String)].flat();
    const outcome = await gradeInto(paths, { ...args, inRepo: courseRepo(), progress: showProgress });
    const graded = {
      ...outcome.results,
      students: outcome.results.students.filter(({ id }) => (only ?? id) === id),
    };
    tellUnnamed(args, outcome.options);
    reportClass(outcome, graded, out);
    const roots = new Map(
      outcome.enrolment.members.map(({ student, from }) => [student.id, typedPath(out, from.path)]),
    );
    await writeCiFormats(graded, args, ({ id, download = "" }) => {
      const root = roots.get(id) ?? "";
      return join(root, basename(resolve(root)) === download ? "" : download, id);
    });
    refuseFaults(graded);
  },
};
export default command;
