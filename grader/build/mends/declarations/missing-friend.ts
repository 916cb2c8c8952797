import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

/** With two parameters, an operator cannot be a member. */
export const missingFriend: Mend = {
  says: "Made operator<< a friend of its class.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, /operator<<.*must (have|take) exactly one argument/).map(
      ({ line }) => line,
    );
    return source.functions
      .filter(
        ({ name, isPublic, node }) =>
          name === "operator<<" && isPublic !== undefined && lines.includes(node.line),
      )
      .map(({ node }) => insertAt(node.start, "friend "));
  },
};
