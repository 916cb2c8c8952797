import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { lineEnd, pairsOf, tokensOf } from "../tokens.ts";

/** Several statements between an `if` and its `else`, all indented under the `if`. */
export const unbracedBranch: Mend = {
  says: "Put braces around the statements between an if and its else.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, /^'else' without a previous 'if'/).map(({ line }) => line);
    const tokens = tokensOf(source);
    const { partners } = pairsOf(tokens, "()");
    return tokens.flatMap(({ text, line, indent, startsLine }, index) => {
      if (text !== "else" || !startsLine || !lines.includes(line)) return [];
      const head = tokens.findLastIndex((each, at) => at < index && each.startsLine && each.indent <= indent);
      const word = tokens[head]?.text === "else" ? head + 1 : head;
      const close = partners.get(word + 1) ?? index;
      const [condition, first, last] = [tokens[close], tokens[close + 1], tokens[index - 1]];
      if (tokens[word]?.text !== "if" || tokens[head]?.indent !== indent || !first?.startsLine) return [];
      return condition && last
        ? [insertAt(condition.end, " {"), insertAt(lineEnd(source, last.end), `\n${" ".repeat(indent)}}`)]
        : [];
    });
  },
};
