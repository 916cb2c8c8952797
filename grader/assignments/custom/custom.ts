import * as z from "zod";
import { isHeader, stemOf } from "#grader/model/file-names";
import type { Assignment } from "../assignment.ts";
import { settled } from "./defaults.ts";

/** An assignment with no built-in behaviour. All that it knows comes from its rubric. */
export const custom: Assignment = {
  id: "custom",
  name: "Custom",
  wanted: { classes: [], drivers: [] },
  hasMakefile: false,
  settings: z.strictObject({}),
  provided: () => [],
  settled,

  async edition({ title, files = [], lines, handedOut }) {
    const { starter = [], provided = [] } = handedOut ?? {};
    const runsProgram = Object.values(lines).some((line) => line.cases ?? line.generate);
    const isMainGiven = provided.some(({ name, text }) => !isHeader(name) && /\bmain\s*\(/.test(text));
    const stems = files.map(stemOf);
    return {
      name: title,
      wanted: {
        files,
        given: provided.map(({ name }) => name),
        classes: stems,
        drivers: runsProgram && !isMainGiven ? [...stems, "main"] : [],
      },
      onlyCompiles: !runsProgram,
      courseFiles: provided,
      // Students tend to leave out a header of the starter that they did not change.
      provided: (sources) =>
        starter.filter(
          ({ name }) =>
            isHeader(name) &&
            sources.some(({ text }) => text.includes(`"${name}"`)) &&
            ![...sources, ...provided].some((file) => file.name.toLowerCase() === name.toLowerCase()),
        ),
    };
  },

  async starter({ handedOut }) {
    const { starter = [], provided = [] } = handedOut ?? {};
    return [...starter.filter(({ name }) => !provided.some((each) => each.name === name)), ...provided];
  },

  examiner: async (rubric, _mazes, _keep, tests) => (await import("./examiner.ts")).examiner(rubric, tests),
};
