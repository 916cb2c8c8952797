import { isUnit } from "#grader/source/source";
import { type Mend, replace } from "../mend.ts";

/** Visual Studio's debug build keeps such a function for the other files to call. */
export const inlineInUnit: Mend = {
  says: "Took inline off a function that other files call.",
  splices: (source, { log }) =>
    source.functions
      .filter(({ body }) => isUnit(source.name) || !body)
      .filter(({ name, owner }) =>
        log.includes(`undefined reference to \`${owner ? `${owner}::` : ""}${name}`),
      )
      .flatMap(({ node }) => node.children.filter(({ text }) => text === "inline"))
      .map((keyword) => replace(keyword, "")),
};
