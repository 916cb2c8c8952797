import type { Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import type { Mend } from "../mend.ts";
import { lineEnd, pairsOf, type Token, tokensOf } from "../tokens.ts";
import { headOf, indentOfBlock } from "./blocks.ts";

interface Block {
  open: number;
  indent: number;
}

/** Many places would compile, each with its own logic. Only the student's indentation can say which is meant. */
export const closingBrace: Mend = {
  says: "Added a closing brace where the indentation ends the block.",
  splices(source) {
    const tokens = tokensOf(source);
    const { unclosed, unopened } = pairsOf(tokens, "{}");
    if (unclosed.length === 0 || unopened.length > 0) return [];
    const blocks = unclosedBlocks(tokens);
    const splices = blocks.flatMap((block) => closing(source, block));
    return blocks.length === unclosed.length && splices.length === blocks.length ? splices : [];
  },
};

/** Innermost first. A function whose braces pair up is passed over, however it is indented. */
function unclosedBlocks(tokens: Token[]): Block[] {
  const [braces, parentheses] = [pairsOf(tokens, "{}"), pairsOf(tokens, "()")];
  const open: Block[] = [];
  const found: Block[] = [];
  const abandon = (isLeft: (block: Block) => boolean): void => {
    for (let top = open.at(-1); top && isLeft(top); top = open.at(-1)) found.push(...open.splice(-1));
  };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token?.text === "}") {
      if (token.startsLine && open.some(({ indent }) => indent === token.indent))
        abandon(({ indent }) => indent > token.indent);
      open.pop();
    } else if (token?.text === "{") {
      const indent = indentOfBlock(tokens, index, parentheses);
      const head = headOf(tokens, index);
      if (head.includes("namespace")) {
        open.push({ open: index, indent: indent - 1 });
        continue;
      }
      if (!/^(case|default) /.test(head))
        abandon((block) => block.indent >= indent && tokens[block.open]?.line !== token.line);
      const close = open.length === 0 ? braces.partners.get(index) : undefined;
      if (close) index = close;
      else open.push({ open: index, indent });
    }
  }
  return [...found, ...open.reverse()];
}

function closing(source: Source, { open, indent }: Block): Splice[] {
  const tokens = tokensOf(source);
  const isLabel = (index: number): boolean =>
    /^(case|default|public|private|protected)$/.test(tokens[index]?.text ?? "");
  const isOutside = (token: Token, index: number): boolean =>
    index > open && token.startsLine && token.indent <= indent && !(isLabel(index) && isHomeOfLabels);
  const head = headOf(tokens, open);
  const isType = /\b(class|struct|enum)\b[^(]*$/.test(head);
  const isHomeOfLabels = isType || /\bswitch \(/.test(head);
  const after = tokens.findIndex(isOutside);
  const last = tokens[(after === -1 ? tokens.length : after) - 1];
  if (!last || !/^[;}]$/.test(last.text)) return [];
  const ending = isType && tokens[after]?.text !== ";" ? "};" : "}";
  return [insertAt(lineEnd(source, last.end), `\n${" ".repeat(Math.max(0, indent))}${ending}`)];
}
