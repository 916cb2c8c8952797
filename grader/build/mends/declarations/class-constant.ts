import { insertAt, type Splice } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

const IN_CLASS = /in-class initialization of/;

export const classConstant: Mend = {
  says: "Let a member keep the value that it is given in the class, as C++17 does (-std=c++17).",
  flag: ({ log }) => (IN_CLASS.test(log) ? "-std=c++17" : undefined),
  splices: (source, broken) =>
    source.root.all("field_declaration").flatMap((node): Splice[] => {
      const isRefused = errorsIn(source, broken, IN_CLASS).some(
        ({ line }) => line >= node.line && line <= node.endLine,
      );
      return isRefused ? [insertAt(node.start, "inline ")] : [];
    }),
};
