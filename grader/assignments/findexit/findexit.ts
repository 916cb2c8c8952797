import { InputError } from "#grader/model/errors";
import type { SourceFile } from "#grader/model/submission";
import { canonicalOutput } from "#reference/findexit/output";
import { readMaze } from "#reference/findexit/read";
import { type MazeRules, STOCK_RULES } from "#reference/findexit/rules";
import { headingName, nameOf } from "#reference/grid";
import { mazeLines, pairOn } from "#reference/maze-file";
import type { Assignment } from "../assignment.ts";
import { type Edition, editionOf, headerOf } from "./edition.ts";
import { Settings, SettingsInFile } from "./settings.ts";

export const findExit: Assignment = {
  id: "findexit",
  name: "FindExit",
  wanted: { classes: ["maze"], drivers: ["proj5", "main"] },
  marker: /^proj5|\bFindExit\s*\(\s*(int|1)\b|\bmaxRows\b/i,
  hasMakefile: true,
  settings: SettingsInFile,
  provided: (sources) => (lacksHeader(sources, "Maze") ? [headerOf()] : []),
  claimsMaze: (text) => !pairOn(mazeLines(text)[1]) && !/^x+ [x ]*x\s*$/m.test(text),
  ...solverFor(STOCK_RULES),

  async edition(rubric) {
    const { rules, header, provided, files } = await editionOf(rubric);
    const [classFile = "", driver = ""] = [files.header, files.driver].map((name) =>
      name.replace(/\.\w+$/, "").toLowerCase(),
    );
    const search = `\\b${provided.findExit.name}\\s*\\(\\s*(int|\\d)\\b`;
    return {
      wanted: { classes: [classFile], drivers: [driver, "main"] },
      marker: RegExp(`${findExit.marker?.source}|${search}`, "i"),
      provided: (sources) => (lacksHeader(sources, provided.className) ? [header] : []),
      words: wordsOf({ rules, provided, files }),
      ...solverFor(rules),
    };
  },

  starter: async (rubric) => (await import("./starter.ts")).starterOf(await editionOf(rubric), rubric.build),

  samples: async (rubric) => (await import("./starter.ts")).samplesOf(await editionOf(rubric)),

  task: async (rubric) => (await import("./task.ts")).taskOf(rubric),

  async examiner(rubric, instructorMazes, keep) {
    return (await import("./examiner.ts")).examiner(rubric, instructorMazes, keep);
  },
};

function lacksHeader(sources: SourceFile[], className: string): boolean {
  const declaration = RegExp(`^\\s*class\\s+${className}\\b`, "im");
  return (
    sources.length > 0 && !sources.some(({ name, text }) => /\.h\w*$/i.test(name) || declaration.test(text))
  );
}

function solverFor(rules: MazeRules): Pick<Assignment, "checkMaze" | "solve"> {
  return {
    checkMaze: (text) => readMaze(text, rules),
    solve(text, rubric, { start, order }) {
      if (start !== undefined || order !== undefined) {
        throw new InputError(
          "This is a FindExit maze, whose start and order are fixed; leave out --start and --order.",
        );
      }
      return canonicalOutput(readMaze(text, rules), Settings.parse(rubric.settings).wording);
    },
  };
}

/** What stands for each of the stock handout's words in the titles and hints. */
function wordsOf({
  rules,
  provided,
  files,
}: Pick<Edition, "rules" | "provided" | "files">): Record<string, string> {
  return {
    ...(!provided.takesStream && {
      "main opens the file": "The program opens the file",
      "The constructor expects an open file that nothing has read from yet":
        "The constructor needs the file open",
      "made from the file it opened": "made from the file",
    }),
    ...(provided.added.length > 0 && {
      "FindExit has the provided signature": `${provided.findExit.name} and the header's other functions are as declared`,
    }),
    Maze: provided.className,
    FindExit: provided.findExit.name,
    Print: provided.print.name,
    "maze.txt": files.input,
    "1,1": nameOf(rules.start),
    "north, east, south, west": rules.orderInFile
      ? "in the file's order"
      : rules.order.map(headingName).join(", "),
  };
}
