import type { Splice } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import { errorsIn, type Mend, replace } from "../mend.ts";

const KEYWORD =
  /outside (of )?(a )?class|to have static linkage|'static' may not be used when defining|can only be specified inside a class/;
const DEFAULT = /^default argument given for parameter/;

/** A definition that was copied from the header with what belongs only there. */
export const repeatedDeclaration: Mend = {
  says: "Took off a definition the keywords or default arguments that belong only in the class.",
  splices: (source, broken) =>
    source.functions.flatMap(({ node, body, parameters }) => {
      if (!body) return [];
      const isRefused = (pattern: RegExp): boolean =>
        errorsIn(source, broken, pattern).some(({ line }) => line >= node.line && line <= body.line);
      const keywords = (node.parent?.type === "friend_declaration" ? node.parent : node)
        .descendants((each) => each === body)
        .filter(({ type }) => /^(static|virtual|explicit|friend|override)$/.test(type));
      return [
        ...(isRefused(KEYWORD) ? keywords.map((keyword) => replace(keyword, "")) : []),
        ...(isRefused(DEFAULT) ? parameters.flatMap((parameter) => withoutDefault(parameter.node)) : []),
      ];
    }),
};

function withoutDefault({ children, end }: Syntax): Splice[] {
  const before = children[children.findIndex(({ type }) => type === "=") - 1];
  return before ? [{ start: before.end, end, text: "" }] : [];
}
