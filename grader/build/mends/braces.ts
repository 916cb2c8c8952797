import type { Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { errorLines, errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { headOf, lineEnd, type Pairs, pairsOf, type Token, tokensOf } from "./tokens.ts";

interface Block {
  open: number;
  indent: number;
}

/** Many places would compile, each with its own logic. Only the student's indentation can say which is meant. */
const closingBrace: Way = (source) => {
  const tokens = tokensOf(source);
  const { unclosed, unopened } = pairsOf(tokens, "{}");
  if (unclosed.length === 0 || unopened.length > 0) return [];
  const blocks = unclosedBlocks(tokens);
  const splices = blocks.flatMap((block) => closing(source, block));
  return blocks.length === unclosed.length && splices.length === blocks.length ? splices : [];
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

/** A `}` too many: it was typed twice, or the `{` above it is missing. The indentation says which. */
const unopenedBrace: Way = (source) => {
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

/** Several statements between an `if` and its `else`, all indented under the `if`. */
const unbracedBranch: Way = (source, broken) => {
  const lines = errorLines(source, broken, /^'else' without a previous 'if'/);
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
};

const caseBlock: Way = (source, broken) => {
  if (errorsIn(source, broken, /^jump to case label/).length === 0) return [];
  return source.root.all("case_statement").flatMap(({ children, end }) => {
    const colon = children.find(({ type }) => type === ":");
    const declares = children.some(({ type }) => type === "declaration");
    return colon && declares ? [insertAt(colon.end, " {"), insertAt(end, " }")] : [];
  });
};

/** How far the statement that a `{` belongs to is indented, though its head may run over several lines. */
function indentOfBlock(tokens: Token[], open: number, { partners }: Pairs): number {
  let index = open;
  for (; index > 0; index--) {
    if (tokens[index]?.text === ")") index = partners.get(index) ?? index;
    const goesOn = /^[:,]$/.test(tokens[index]?.text ?? "") || tokens[index - 1]?.text === ",";
    const isInitialiser = tokens[index - 1]?.text === ":" && tokens[index - 2]?.text === ")";
    if (tokens[index]?.startsLine && (index === open || !(goesOn || isInitialiser))) break;
  }
  return tokens[index]?.indent ?? 0;
}

export const braces: Mend = {
  says: "Paired up braces as the indentation shows them.",
  ways: [closingBrace, unopenedBrace, unbracedBranch, caseBlock],
};
