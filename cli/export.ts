import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { CommandModule, Options } from "yargs";
import type { CourseOptions } from "#grader/course/course";
import { InputError } from "#grader/model/errors";
import type { Results } from "#grader/model/results";
import { unmatchedNotes } from "#reports/terminal/changes";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";
import { courseOptions } from "./options.ts";

interface ExportArguments extends CiFormats, CourseOptions {
  dir?: string;
  "gradescope-autograder"?: string;
  gradebook?: string;
  column?: string;
  "out-of"?: number;
  output?: string;
  feedback?: string;
  sources?: string;
  root?: string;
  only?: string;
}

const FORMATS = ["gradebook", "feedback", "sources", "junit", "github", "gradescope"] as const;
const COURSE_OPTIONS = Object.keys(courseOptions) as (keyof CourseOptions)[];
const AUTOGRADER_ZIP = "autograder.zip";

const text = { type: "string", requiresArg: true } as const;
const forGradebook = { group: "Gradebook:", implies: "gradebook" } as const;

const options = {
  gradebook: {
    ...text,
    group: forGradebook.group,
    describe: "The CSV file that you exported from the course site",
  },
  column: { ...text, ...forGradebook, describe: "The column to fill" },
  "out-of": {
    ...forGradebook,
    type: "number",
    requiresArg: true,
    describe: "Scale the scores to this maximum",
  },
  output: {
    ...text,
    ...forGradebook,
    describe: "Where to write the filled copy; NAME-upload.csv, the file to import, goes beside it",
    defaultDescription: "NAME-filled.csv",
  },
  feedback: {
    ...text,
    describe: "Write the zip that takes feedback to the students through the course site",
  },
  ...ciFormatOptions,
  root: {
    ...text,
    group: ciFormatOptions.github.group,
    implies: "github",
    describe: "The class folder that was graded, for the paths in annotations",
  },
  sources: { ...text, describe: "Write each student's graded files to this folder" },
  only: { ...text, describe: "Export just the student with this id" },
  "gradescope-autograder": {
    type: "string",
    conflicts: [...FORMATS, "only"],
    describe: "Write the zip that Gradescope takes; it needs no results",
    defaultDescription: AUTOGRADER_ZIP,
  },
  ...courseOptions,
} as const satisfies Record<string, Options>;

const command: CommandModule<object, ExportArguments> = {
  command: "export [dir]",
  describe: "Write a gradebook, feedback for students, a CI format or an autograder",
  builder: (yargs) =>
    yargs
      .positional("dir", { type: "string", defaultDescription: "graded", describe: "The folder of results" })
      .options(options)
      .group(["gradescope-autograder", ...COURSE_OPTIONS], "Gradescope autograder:")
      .example('$0 export --gradebook all.csv --column "Lab 5"', "Make the gradebook file to import")
      .example("$0 export --feedback feedback.zip", "Return feedback through the course site")
      .example("$0 export --sources for-moss", "Collect the files for a similarity checker")
      .example("$0 export --junit junit.xml --github --root class", "Report in CI")
      .example("$0 export --gradescope results.json --only ID", "Report to Gradescope")
      .example("$0 export --gradescope-autograder", "Let Gradescope grade by this course repo"),
  async handler(args) {
    const zip = args["gradescope-autograder"];
    if (zip !== undefined) {
      const { exportAutograder } = await import("./export-autograder.ts");
      return console.log(await exportAutograder(zip || AUTOGRADER_ZIP, args, args.dir));
    }
    checkArguments(args);
    // Every page and row soon becomes garbage, which V8 would let grow to three times the class itself.
    setFlagsFromString("--heap-growing-percent=30");
    const { dir = "graded", gradebook, column, output, feedback, sources, root = "." } = args;
    const { openFolder } = await import("#workflows/open-folder");
    const whole = (await openFolder(dir)).results();
    const results = narrowed(whole, args.only);
    for (const note of unmatchedNotes(results, dir)) console.error(note);
    for (const path of await writeCiFormats(results, args, ({ id }) => join(root, id)))
      console.log(`Wrote ${path}.`);
    if (gradebook || feedback) {
      const { exportForSite } = await import("./export-for-site.ts");
      const options = { dir, gradebook, column, output, feedback, only: args.only, outOf: args["out-of"] };
      await exportForSite(whole, options, console.log);
    }
    if (sources) {
      const { exportSources } = await import("./export-sources.ts");
      console.log(await exportSources(results, sources));
    }
    if (args.github && !args.root)
      console.error("To put annotations at the students' lines, give the class folder with --root.");
  },
};
export default command;

function checkArguments(args: ExportArguments): void {
  if (!FORMATS.some((format) => args[format])) {
    throw new InputError(`Say what to export: --${FORMATS.join(", --")} or --gradescope-autograder.`);
  }
  const stray = COURSE_OPTIONS.find((name) => args[name] !== undefined);
  if (stray) {
    throw new InputError(
      `--${stray} is only for --gradescope-autograder. To change the scores, grade again with it.`,
    );
  }
  if (args.feedback && !/\.zip$/i.test(args.feedback)) {
    throw new InputError(`--feedback takes the name of a zip to write, not "${args.feedback}".`);
  }
  const outOf = args["out-of"];
  if (outOf !== undefined && !(outOf > 0 && outOf <= 1e6)) {
    throw new InputError("--out-of takes a number above 0 and up to a million, such as 50 or 12.5.");
  }
}

function narrowed(results: Results, only: string | undefined): Results {
  if (only === undefined) return results;
  const students = results.students.filter(({ id }) => id === only);
  if (students.length === 0)
    throw new InputError(`No student has the id "${only}". The ids are in grades.csv.`);
  return { ...results, students };
}
