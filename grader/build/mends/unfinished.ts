import { errorLines, type Mend, replace, type Way } from "./mend.ts";
import { pairsOf, tokensOf } from "./tokens.ts";

const WANTS_MORE = /^(\.|->|<<|>>|&&|\|\||[-+*/<>=!]?=|[-+/%])$/;

/** One that stops at a dot or an operator, and is not the body of a branch or a loop. */
const statement: Way = (source, broken) => {
  const lines = errorLines(source, broken, /^expected/);
  return tokensOf(source).flatMap((last, index, tokens) => {
    const next = tokens[index + 1];
    if (!WANTS_MORE.test(last.text) || !next || !/^[;}]$/.test(next.text) || !lines.includes(next.line))
      return [];
    const words = tokens.slice(
      tokens.findLastIndex(({ text }, at) => at < index && /^[;{}]$/.test(text)) + 1,
      index + 1,
    );
    const [first] = words;
    const { unclosed, unopened } = pairsOf(words, "()");
    if (
      !first ||
      unclosed.length + unopened.length > 0 ||
      /^(if|else|for|while|do|case|default)$/.test(first.text)
    )
      return [];
    return replace(first, `/* ${source.text.slice(first.start, last.end).replaceAll("*/", "* /")} */`, last);
  });
};

/** Only the student knows how it goes on. The lines that pass without it need not wait. */
export const unfinished: Mend = {
  says: "Left out a statement that was not finished. No line is charged for what the program does without it.",
  ways: [statement],
  setsAside: true,
};
