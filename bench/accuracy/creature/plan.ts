import { readFileSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import { mazeText } from "#reference/creature/maze";
import { readMaze } from "#reference/creature/read";
import { canonicalOutput } from "#reference/creature/solve";
import type { Plan } from "../operator.ts";
import { rewrites } from "../operators/rewrites.ts";
import { type Scope, slips } from "../operators/slips.ts";
import { named } from "../sites.ts";
import { CREATURE_MISTAKES } from "./mistakes.ts";
import { locationOf, pictureOf, searchOf } from "./parts.ts";
import { CREATURE_REWRITES } from "./rewrites.ts";

/** The rubric has no line for `main`, and leaves a Maze that misreads its file to a TA. */
const scope: Scope = (solution) => [
  ...[...searchOf(solution), ...named(solution, /^(isClear|markAs\w+)$/)].map((definition) => ({
    definition,
  })),
  ...named(solution, /^atExit$/).map((definition) => ({ definition, settles: ["at-exit"] })),
  ...locationOf(solution).map((definition) => ({ definition, settles: ["prints-location"] })),
  ...pictureOf(solution).map((definition) => ({ definition, settles: ["marks"] })),
];

export const creature: Plan = {
  assignment: "creature",
  mutations: { ...slips(scope, 14), ...CREATURE_MISTAKES },
  rewrites: { ...rewrites("Creature", 3), ...CREATURE_REWRITES },
  examples() {
    const maze = readMaze(readFileSync(packageFile("fixtures/creature/mazes/handout.txt"), "utf8"));
    return [{ maze: mazeText(maze), output: canonicalOutput(maze) }];
  },
  warningLine: "warnings",
};
