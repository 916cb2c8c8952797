import { InputError } from "#grader/model/errors";
import { readMaze, startIn } from "#reference/creature/read";
import { canonicalOutput, readOrder } from "#reference/creature/solve";
import { nameOf } from "#reference/grid";
import { mazeLines, pairOn } from "#reference/maze-file";
import type { Assignment } from "../assignment.ts";
import { Settings } from "./settings.ts";

const DRIVERS = ["main", "assignment3", "ass3"];

export const creature: Assignment = {
  id: "creature",
  name: "Creature",
  wanted: { classes: ["creature", "maze"], drivers: DRIVERS },
  marker: /^creature|\bclass\s+creature\b/i,
  hasMakefile: false,
  settings: Settings,

  async edition(rubric) {
    const { symbols, header, headerText } = Settings.parse(rubric.settings);
    const checkMaze = (text: string): unknown => readMaze(text, undefined, symbols);
    if (typeof headerText !== "string") return { checkMaze };
    const { readHandout } = await import("./parts/handout.ts");
    const { creatureName, mazeName, solve, atExit } = await readHandout(headerText, header ?? undefined);
    return {
      checkMaze,
      words: { Creature: creatureName, solve: solve.name, atExit: atExit?.name ?? "atExit" },
      wanted: { classes: [creatureName, mazeName].map((name) => name.toLowerCase()), drivers: DRIVERS },
      marker: RegExp(`${creature.marker?.source}|^${creatureName}|\\bclass\\s+${creatureName}\\b`, "i"),
    };
  },

  starter: async (rubric) => (await import("./starter.ts")).starterOf(rubric),

  task: async (rubric) => (await import("./task.ts")).taskOf(rubric),

  samples: async (rubric) => (await import("./starter.ts")).samplesOf(rubric),

  provided: () => [],

  claimsMaze: (text) => pairOn(mazeLines(text)[1]) !== undefined || /^x+ [x ]*x\s*$/m.test(text),

  checkMaze: (text) => readMaze(text),

  solve(text, rubric, options) {
    const settings = Settings.parse(rubric.settings);
    const order = options.order === undefined ? settings.order : readOrder(options.order);
    if (options.order !== undefined && !order) {
      throw new InputError("--order takes each of N, E, S and W once, such as --order NESW.");
    }
    const [row, col] = pairOn({ number: 0, text: options.start?.trim() ?? "" }) ?? [];
    const start = row === undefined || col === undefined ? undefined : { row, col };
    const maze = readMaze(text, start, settings.symbols);
    if (!start && (options.start !== undefined || !startIn(text))) {
      throw new InputError(
        `Say where the creature starts, as a row and a column from 0. Grading would use --start ${nameOf(maze.start)}.`,
      );
    }
    return canonicalOutput(maze, order, settings.noRoute, settings.symbols);
  },

  async examiner(rubric, instructorMazes, keep) {
    return (await import("./examiner.ts")).examiner(rubric, instructorMazes, keep);
  },
};
