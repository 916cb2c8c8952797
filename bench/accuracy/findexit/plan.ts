import { readFileSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import { canonicalOutput, type Wording } from "#reference/findexit/output";
import { readMaze } from "#reference/findexit/read";
import type { Plan } from "../operator.ts";
import { rewrites } from "../operators/rewrites.ts";
import { type Scope, slips } from "../operators/slips.ts";
import { DRIVER_MISTAKES } from "./driver-mistakes.ts";
import { FORM_MISTAKES } from "./form-mistakes.ts";
import { FINDEXIT_REWRITES } from "./rewrites.ts";
import { SEARCH_MISTAKES } from "./search-mistakes.ts";

const OWN_LINES: Record<string, string[]> = { Maze: ["constructor-builds-maze"], Print: ["print-output"] };

const scope: Scope = ({ definitions }) =>
  definitions.map((definition) => ({ definition, settles: OWN_LINES[definition.name] }));

export const findexit: Plan = {
  assignment: "findexit",
  mutations: { ...slips(scope, 14), ...SEARCH_MISTAKES, ...DRIVER_MISTAKES, ...FORM_MISTAKES },
  rewrites: { ...rewrites("Maze", 4), ...FINDEXIT_REWRITES },
  examples: ({ settings }) =>
    ["handout-exit.txt", "handout-no-exit.txt"].map((name) => {
      const maze = readFileSync(packageFile("fixtures/findexit/mazes", name), "utf8");
      return { maze, output: canonicalOutput(readMaze(maze), settings.wording as Wording) };
    }),
};
