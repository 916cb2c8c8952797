import { existsSync } from "node:fs";
import type { CommandModule } from "yargs";
import { COURSE } from "#grader/model/course-layout";
import { resultsFolder } from "./options.ts";

interface Options {
  dir: string;
  /** `--no-against` gives false. */
  against: (string | false)[] | undefined;
  starter: string | undefined;
}

const similar: CommandModule<object, Options> = {
  command: "similar [dir]",
  describe: "Find submissions that are unusually alike",
  builder: (yargs) =>
    yargs
      // Elsewhere the last of a repeated option counts.
      .parserConfiguration({ "dot-notation": false, "parse-positional-numbers": false })
      .positional("dir", resultsFolder)
      .option("against", {
        type: "string",
        array: true,
        nargs: 1,
        describe:
          "Also compare with a download, a folder of submissions or an output folder; may be repeated, and is remembered until --no-against",
      })
      .option("starter", {
        type: "string",
        requiresArg: true,
        coerce: (given: string | string[]) => [given].flat().at(-1),
        describe: "A folder of code that you handed out, which then counts for nothing",
        defaultDescription: `./${COURSE.starter} in a course repo`,
      })
      .example("$0 similar", "Compare the class in graded/ with itself")
      .example("$0 similar --against last-term/ --against public/", "Also compare it with other work"),
  async handler({ dir, against, starter }) {
    const [{ findSimilar }, { similarSummary }] = await Promise.all([
      import("#workflows/find-similar"),
      import("#reports/similar/terminal"),
    ]);
    const inCourseRepo = existsSync(COURSE.rubric) && existsSync(COURSE.starter);
    const report = await findSimilar(dir, {
      against: against?.filter((path) => path !== false),
      starter,
      repoStarter: inCourseRepo ? COURSE.starter : undefined,
    });
    console.log(similarSummary(report, dir));
  },
};

export default similar;
