import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

/** In a program that allocates, what the destructor should free is logic. */
export const emptyDestructor: Mend = {
  says: "Let a destructor that was only declared do nothing.",
  splices(source, { sources, log }) {
    if (sources.flatMap(tokensOf).some(({ text }) => /^(new|[mc]alloc)$/.test(text))) return [];
    return source.functions
      .filter(
        ({ name, owner, body }) =>
          !body && name === `~${owner}` && log.includes(`reference to \`${owner}::${name}()'`),
      )
      .map(({ node }) => insertAt(node.end - 1, " = default"));
  },
};
