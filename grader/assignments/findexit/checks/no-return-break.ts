import { withMacros } from "#grader/source/macros";
import type { Syntax } from "#grader/source/syntax";
import { check } from "./check.ts";

export const noReturnBreak = check({
  needs: ["parts"],
  lists: 10,
  readsSyntax: true,
  *judge({ parts: { findExit, sources } }, { provided }) {
    if (!provided.findExit.isVoid)
      return yield { skipped: `${provided.findExit.name} has to return its result.` };
    if (!findExit) return;
    const isOtherFunction = ({ type }: Syntax): boolean =>
      type === "lambda_expression" || type === "field_declaration_list";
    for (const { node, line, macro } of withMacros(findExit.body, sources, isOtherFunction)) {
      const word = /^(return|break)_statement$/.exec(node.type)?.[1];
      if (!word) continue;
      const message = `${findExit.name} has a ${word} statement${macro ? `, in the macro ${macro}` : ""}.`;
      yield { mistake: `uses ${word}`, message, file: findExit.place.file, line };
    }
  },
});
