import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

export const caseBlock: Mend = {
  says: "Put braces around a case that declares a variable.",
  splices(source, broken) {
    if (errorsIn(source, broken, /^jump to case label/).length === 0) return [];
    return source.root.all("case_statement").flatMap(({ children, end }) => {
      const colon = children.find(({ type }) => type === ":");
      const declares = children.some(({ type }) => type === "declaration");
      return colon && declares ? [insertAt(colon.end, " {"), insertAt(end, " }")] : [];
    });
  },
};
