import { join } from "node:path";
import type { CommandModule, Options } from "yargs";
import { InputError } from "#grader/model/errors";
import type { Results } from "#grader/model/grade";
import { type CiFormats, ciFormatOptions, writeCiFormats } from "./ci-formats.ts";

interface ExportArguments extends CiFormats {
  dir: string;
  gradebook?: string;
  column?: string;
  "out-of"?: number;
  output?: string;
  sources?: string;
  root?: string;
  only?: string;
}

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
    describe: "Where to write the copy",
    defaultDescription: "NAME-filled.csv",
  },
  ...ciFormatOptions,
  root: {
    ...text,
    group: ciFormatOptions.github.group,
    implies: "github",
    describe: "The class folder that was graded, for the paths in annotations",
  },
  sources: { ...text, describe: "Write each student's graded files to this folder" },
  only: { ...text, conflicts: "gradebook", describe: "Export just the student with this id" },
} as const satisfies Record<string, Options>;

const command: CommandModule<object, ExportArguments> = {
  command: "export [dir]",
  describe: "Write scores to a gradebook or a CI format",
  builder: (yargs) =>
    yargs
      .positional("dir", { type: "string", default: "graded", describe: "The folder of results" })
      .options(options)
      .example('$0 export --gradebook exported.csv --column "Project 5"', "Fill a copy of a gradebook")
      .example("$0 export --sources for-moss", "Collect the files for a similarity checker")
      .example("$0 export --junit junit.xml --github --root submissions", "Report in CI")
      .example("$0 export --gradescope results.json --only ID", "Report to Gradescope"),
  async handler(args) {
    checkArguments(args);
    const { dir, gradebook, column, output, sources, root = "." } = args;
    const { openResults } = await import("#grader/store/results");
    const results = narrowed(await openResults(dir), args.only);
    for (const path of await writeCiFormats(results, args, ({ id }) => join(root, id)))
      console.log(`Wrote ${path}.`);
    if (gradebook) {
      const { exportGradebook } = await import("./export-gradebook.ts");
      console.log(await exportGradebook(results, { dir, gradebook, column, output, outOf: args["out-of"] }));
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
  if (![args.gradebook, args.sources, args.junit, args.github, args.gradescope].some(Boolean)) {
    throw new InputError("Say what to export: --gradebook, --sources, --junit, --github or --gradescope.");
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
