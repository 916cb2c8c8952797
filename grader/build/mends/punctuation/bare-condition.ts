import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { pairsOf, tokensOf } from "../tokens.ts";

/** `if (a) && (b) {`, `if !found {` and `if a == b) {`. */
export const bareCondition: Mend = {
  says: "Put parentheses around the whole of a condition.",
  splices(source, broken) {
    const lines = errorsIn(source, broken).map(({ line }) => line);
    const tokens = tokensOf(source);
    const { partners, unopened } = pairsOf(tokens, "()");
    return tokens.flatMap(({ text, line }, index) => {
      if (!/^(if|while|switch|for)$/.test(text) || !lines.includes(line)) return [];
      const first = tokens[index + 1];
      const after = tokens[(partners.get(index + 1) ?? index) + 1]?.text ?? "";
      if (!first || (first.text === "(" && !/^(&&|\|\||[=!]=)$/.test(after))) return [];
      let end = index + 1;
      for (
        ;
        end < tokens.length && !unopened.includes(end);
        end = Math.max(end, partners.get(end) ?? 0) + 1
      ) {
        const isJoined = [end - 1, end].some((at) => /^(&&|\|\|)$/.test(tokens[at]?.text ?? ""));
        if (tokens[end]?.text === ";" && text !== "for") return [];
        if (tokens[end]?.text === "{" || (tokens[end]?.startsLine && !isJoined)) break;
      }
      const opening = insertAt(first.start, "(");
      return unopened.includes(end) ? opening : [opening, insertAt(tokens[end - 1]?.end ?? 0, ")")];
    });
  },
};
