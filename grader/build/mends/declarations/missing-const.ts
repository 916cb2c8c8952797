import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

const CALLED_ON_CONST = /as 'this' argument discards qualifiers[\s\S]*?in call to '[^'(]*?(\w+::\w+)\(/g;

/** If the function does change its object, its own file stops compiling and the mend is dropped. */
export const missingConst: Mend = {
  says: "Marked as const a member function that is called on a const object.",
  splices(source, { log }) {
    const called = Array.from(log.matchAll(CALLED_ON_CONST), ([, name]) => name);
    return source.functions
      .filter(({ owner, name, isConst }) => !isConst && called.includes(`${owner}::${name}`))
      .flatMap(({ node }) => node.all("function_declarator")[0]?.field("parameters") ?? [])
      .map(({ end }) => insertAt(end, " const"));
  },
};
