import { insertAt, type Splice } from "#grader/source/splice";
import { type Mend, replace } from "../mend.ts";
import { pairsOf, type Token, tokensOf } from "../tokens.ts";
import { indentOfBlock } from "./blocks.ts";

/** A `}` too many: it was typed twice, or the `{` above it is missing. The indentation says which. */
export const unopenedBrace: Mend = {
  says: "Paired up a closing brace that had no opening one.",
  splices(source) {
    const tokens = tokensOf(source);
    const { unclosed, unopened } = pairsOf(tokens, "{}");
    if (unopened.length === 0 || unclosed.length > 0) return [];
    const parentheses = pairsOf(tokens, "()");
    const indents: number[] = [];
    const splices: Splice[] = [];
    for (const [index, token] of tokens.entries()) {
      if (token.text === "{") indents.push(indentOfBlock(tokens, index, parentheses));
      if (token.text !== "}") continue;
      const top = indents.at(-1);
      const isStray = top === undefined || (token.startsLine && token.indent > top);
      const splice = isStray ? pairing(tokens, index, parentheses.partners) : undefined;
      if (splice) splices.push(splice);
      else indents.pop();
    }
    return splices.length === unopened.length ? splices : [];
  },
};

function pairing(tokens: Token[], close: number, partners: Map<number, number>): Splice | undefined {
  const brace = tokens[close];
  if (!brace) return undefined;
  const head = tokens.findLastIndex(
    ({ startsLine, indent, text }, index) =>
      index < close && startsLine && indent <= brace.indent && !/^(public|private|case|default)$/.test(text),
  );
  if (tokens[head]?.text === "}" && tokens.slice(head, close).every(({ text }) => /^[;}]$/.test(text)))
    return replace(brace, "");
  // The head of its block was deleted or commented out, so the brace has no bearing on the logic.
  const first = tokens.findIndex(({ startsLine }, index) => index > head && startsLine);
  if (first < close && /^[;{}]$/.test(tokens[first - 1]?.text ?? "") && tokens[head]?.indent === brace.indent)
    return replace(brace, "");
  if (tokens[head]?.indent !== brace.indent) return undefined;
  let end = head;
  for (; end < close && (end === head || !tokens[end]?.startsLine); end++)
    end = Math.max(end, partners.get(end) ?? 0);
  const last = tokens[end - 1];
  const opensBlock = /^(\)|else|do|const|try)$/.test(last?.text ?? "") || tokens[head]?.text === "class";
  return last && opensBlock && last.text !== "{" ? insertAt(last.end, " {") : undefined;
}
