import { insertAt } from "#grader/source/splice";
import { errorLines, errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { endsValue, headOf, offsetOf, pairsOf, type Token, tokensOf } from "./tokens.ts";
import { retype } from "./typos.ts";

/** Only where the compiler refuses it. After an `if` with no `else` it is legal, and so it is the student's logic. */
const extraSemicolon: Way = (source, broken) => {
  if (errorsIn(source, broken).length === 0) return [];
  const unnamed = errorLines(source, broken, /^expected unqualified-id before '\{'/);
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
};

/** After a statement that is no label, and no arm of a conditional. */
const colon: Way = (source, broken) =>
  retype(
    source,
    [
      [
        /(?<=(?:^|[;:{})])\n)(?!(?:case|default|public|private|protected) )[^;{}?:\n]*(?:::[^;{}?:\n]*)*[^\S\n](:)(?=\n)/,
        ";",
      ],
    ],
    errorLines(source, broken).flatMap((line) => [line - 2, line - 1, line]),
  );

const SUGGESTION = /^fix-it:"(?:\.\/)?(.*)":\{(\d+):(\d+)-\2:\3\}:";"$/gm;
/** After a declaration, g++ asks for the semicolon in words only, at a token of the next one. */
const IN_WORDS =
  /^expected (',' or ';'|initializer|';'|'[=:]', ',', ';'.*) before|^two or more data types|^multiple types in one|^new types may not be/;

const missingSemicolon: Way = (source, broken) => {
  const tokens = tokensOf(source);
  const brackets = [pairsOf(tokens, "{}"), pairsOf(tokens, "()")];
  if (brackets.some(({ unclosed, unopened }) => unclosed.length + unopened.length > 0)) return [];
  const types = broken.errors.length > 0 ? unendedTypes(tokens) : [];
  if (types.length > 0) return types.map(({ end }) => insertAt(end, ";"));
  const suggested = [...broken.fixIts.matchAll(SUGGESTION)]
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

/**
 * Only a finished statement may end. Within a line an operator may be what is missing, and before `{` a semicolon
 * would cut a block from its condition.
 */
function mayEnd(tokens: Token[], index: number): boolean {
  const [last, next] = [tokens[index], tokens[index + 1]];
  if (!last || !endsValue(last) || next?.text === "{") return false;
  const isAlone = /^[;{}]$/.test(tokens[index - 1]?.text ?? "") && /^\w/.test(last.text);
  if (isAlone && !/^(return|break|continue)$/.test(last.text)) return false;
  const isInFor = tokens.slice(0, index).some(({ text, line }) => text === "for" && line === last.line);
  if (!next) return /^([)}]|const|std)$/.test(last.text);
  return next.startsLine || isInFor || /^(\}|else|return|break)$/.test(next.text);
}

export const semicolons: Mend = {
  says: "Added a missing semicolon, or took out one too many.",
  ways: [extraSemicolon, colon, missingSemicolon],
};
