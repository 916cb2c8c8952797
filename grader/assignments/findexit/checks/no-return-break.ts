import { type Finding, failEach, skipped } from "#grader/model/finding";
import type { Anatomy } from "../anatomy.ts";

export function noReturnBreak({ findExit }: Anatomy): Finding {
  if (!findExit) return skipped("There is no FindExit to read.");
  const statements = findExit.body
    .descendants((node) => node.type === "lambda_expression" || node.type === "field_declaration_list")
    .filter((node) => node.type === "return_statement" || node.type === "break_statement");
  return failEach(
    statements.slice(0, 10).map(({ type, line }) => {
      const word = type.replace("_statement", "");
      return {
        mistake: `uses ${word}`,
        message: `FindExit has a ${word} statement.`,
        file: findExit.place.file,
        line,
      };
    }),
  );
}
