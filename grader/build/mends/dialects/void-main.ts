import { definesMain } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { type Mend, replace } from "../mend.ts";
import { pairsOf, tokensOf } from "../tokens.ts";

export const voidMain: Mend = {
  says: "Declared main as int main.",
  splices(source, { sources }) {
    const tokens = tokensOf(source);
    const index = tokens.findIndex(
      ({ text }, at) =>
        /^(_t|w)?main$/i.test(text) &&
        tokens[at + 1]?.text === "(" &&
        /^(void|int)$/.test(tokens[at - 1]?.text ?? ""),
    );
    const [type, name] = [tokens[index - 1], tokens[index]];
    if (!type || !name || (type.text !== "void" && name.text === "main")) return [];
    if (name.text !== "main" && sources.some(definesMain)) return [];
    const open = tokens.findIndex(({ text }, at) => at > index && text === "{");
    const body = tokens.slice(open, pairsOf(tokens, "{}").partners.get(open));
    const returns = body.flatMap(({ text, end }, at): Splice[] =>
      text === "return" && body[at + 1]?.text === ";" ? [insertAt(end, " 0")] : [],
    );
    return [replace(type, "int main", name), ...returns];
  },
};
