import { definesMain, type Source } from "#grader/source/source";
import { type Mend, replace } from "../mend.ts";

/** A test that was left at the end of a class's file, while the driver has a file of its own. */
export const secondMain: Mend = {
  says: "Took a second main out of a class's file.",
  splices(source, { sources, log }) {
    const isDriver = (each: Source): boolean =>
      definesMain(each) && each.functions.every(({ owner }) => !owner);
    if (!log.includes("multiple definition of `main'") || isDriver(source) || !sources.some(isDriver))
      return [];
    return source.functions
      .filter(({ name, body }) => name === "main" && body)
      .map(({ node }) => replace(node, ""));
  },
};
