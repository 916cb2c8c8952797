import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

const COMMENT = /\/\/.*|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?(?:\*\/|$)/g;
/** A directive, or a line that ends as code does and has no star in front. */
const CODE_LINE =
  /\s*\n[ \t]*(#[ \t]*[a-z]|(?![\s*]).*(;|\{|\)(\s*const)?\s*\n\s*\{)[ \t]*(\n|$)|(class|struct) \w+\s*\{)/;

/** It runs to the end of the file, or takes the code up to the end of the next comment with it. */
export const unclosedComment: Mend = {
  says: "Closed a comment where the code starts again.",
  splices: (source) =>
    [...source.root.text.matchAll(COMMENT)].flatMap(({ 0: comment, index }) => {
      const next = comment.indexOf("/*", 2);
      if (!comment.startsWith("/*") || (comment.endsWith("*/") && next === -1)) return [];
      const end = comment.slice(0, next === -1 ? undefined : next).search(CODE_LINE);
      return end === -1 ? [] : insertAt(index + end, " */");
    }),
};
