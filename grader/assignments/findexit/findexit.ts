import { InputError } from "#grader/model/errors";
import { canonicalOutput } from "#reference/findexit/output";
import { readMaze } from "#reference/findexit/read";
import { mazeLines, pairOn } from "#reference/maze-file";
import type { Assignment } from "../assignment.ts";
import { providedHeader } from "./edition.ts";
import { Settings } from "./settings.ts";

export const findExit: Assignment = {
  id: "findexit",
  name: "FindExit",
  wanted: { classes: ["maze"], drivers: ["proj5", "main"] },
  marker: /^proj5|\bFindExit\s*\(\s*(int|1)\b|\bmaxRows\b/i,
  hasMakefile: true,
  settings: Settings,

  provided(sources) {
    const isNeeded =
      sources.length > 0 &&
      !sources.some(({ name, text }) => /\.h\w*$/i.test(name) || /^\s*class\s+maze\b/im.test(text));
    return isNeeded ? [providedHeader()] : [];
  },

  claimsMaze: (text) => !pairOn(mazeLines(text)[1]) && !/^x+ [x ]*x\s*$/m.test(text),

  checkMaze: readMaze,

  solve(text, rubric, { start, order }) {
    if (start !== undefined || order !== undefined) {
      throw new InputError(
        "This is a FindExit maze, whose start and order are fixed; leave out --start and --order.",
      );
    }
    return canonicalOutput(readMaze(text), Settings.parse(rubric.settings).wording);
  },

  async examiner(rubric, instructorMazes) {
    return (await import("./examiner.ts")).examiner(rubric, instructorMazes);
  },
};
