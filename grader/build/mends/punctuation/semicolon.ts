import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { offsetOf, pairsOf, type Token, tokensOf } from "../tokens.ts";
import { headOf } from "./blocks.ts";

const SUGGESTION = /^fix-it:"(?:\.\/)?(.*)":\{(\d+):(\d+)-\2:\3\}:";"$/gm;
/** After a declaration, g++ asks for the semicolon in words only, at a token of the next one. */
const IN_WORDS =
  /^expected (',' or ';'|initializer|';') before|^two or more data types|^multiple types in one|^new types may not be/;

export const semicolon: Mend = {
  says: "Added a missing semicolon.",
  splices(source, broken) {
    const tokens = tokensOf(source);
    const brackets = [pairsOf(tokens, "{}"), pairsOf(tokens, "()")];
    if (brackets.some(({ unclosed, unopened }) => unclosed.length + unopened.length > 0)) return [];
    const types = broken.errors.length > 0 ? unendedTypes(tokens) : [];
    if (types.length > 0) return types.map(({ end }) => insertAt(end, ";"));
    const suggested = [...broken.log.matchAll(SUGGESTION)]
      .filter(([, file]) => file === source.name)
      .map(([, , line, column]) => offsetOf(source, Number(line)) + Number(column) - 1)
      .map((offset) => tokens.findLastIndex(({ end }) => end <= offset));
    const inWords = errorsIn(source, broken, IN_WORDS)
      .slice(0, 1)
      .map(({ line }) => tokens.findLastIndex((token) => token.line < line));
    // A header's last line is only found wanting in the file that includes it.
    const places = [suggested, inWords, broken.errors.length > 0 ? [tokens.length - 1] : []].map(
      (indexes, rank) =>
        indexes.filter((index) => mayEnd(tokens, index) && (rank < 2 || tokens[index]?.text !== "}")),
    );
    return [...new Set(places.find((indexes) => indexes.length > 0))].map((index) =>
      insertAt(tokens[index]?.end ?? 0, ";"),
    );
  },
};

/** The `}` of each class that ends its line. The compiler may only stumble on it in the next file. */
function unendedTypes(tokens: Token[]): Token[] {
  const { partners } = pairsOf(tokens, "{}");
  return tokens.filter(({ text }, index) => {
    const [next, after] = [tokens[index + 1], tokens[index + 2]];
    if (text !== "}" || (next && (!next.startsLine || [next.text, after?.text].includes(";")))) return false;
    return /^(\w+ : )?(class|struct|enum) [^(=]*$/.test(headOf(tokens, partners.get(index) ?? 0));
  });
}

/** Within a line an operator may be what is missing, and before `{` a semicolon would cut a block from its condition. */
function mayEnd(tokens: Token[], index: number): boolean {
  const [last, next] = [tokens[index], tokens[index + 1]];
  if (!last || /^[;{,]$/.test(last.text) || next?.text === "{") return false;
  const isInFor = tokens.slice(0, index).some(({ text, line }) => text === "for" && line === last.line);
  return !next || next.startsLine || isInFor || /^(\}|else|return|break)$/.test(next.text);
}
