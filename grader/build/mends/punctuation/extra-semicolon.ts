import { errorsIn, type Mend, replace } from "../mend.ts";
import { pairsOf, tokensOf } from "../tokens.ts";

/** Only where the compiler refuses it. After an `if` with no `else` it is legal, and so it is the student's logic. */
export const extraSemicolon: Mend = {
  says: "Took out a semicolon that cut a head from its block, or an if from its else.",
  splices(source, broken) {
    if (errorsIn(source, broken).length === 0) return [];
    const unnamed = errorsIn(source, broken, /^expected unqualified-id before '\{'/).map(({ line }) => line);
    const tokens = tokensOf(source);
    const [braces, parentheses] = [pairsOf(tokens, "{}").partners, pairsOf(tokens, "()").partners];
    const textAt = (index: number): string => tokens[index]?.text ?? "";
    let depth = 0;
    return tokens.flatMap((token, index) => {
      depth += Number(token.text === "{") - Number(token.text === "}");
      if (token.text !== ";") return [];
      const [before, next] = [textAt(index - 1), textAt(index + 1)];
      const end = braces.get(index + 1) ?? tokens.findIndex(({ text }, at) => at > index && text === ";");
      const endsCondition = before === ")" && textAt((parentheses.get(index - 1) ?? 0) - 1) === "if";
      const cutsIf = endsCondition && next !== "else" && textAt(end + 1) === "else";
      const cutsElse = next === "else" && /^[;}]$/.test(before);
      const cutsHead = next === "{" && (depth === 0 || unnamed.includes(tokens[index + 1]?.line ?? 0));
      return cutsIf || cutsElse || cutsHead ? replace(token, "") : [];
    });
  },
};
