import type { Source } from "../../source/source.ts";

export interface Token {
  text: string;
  start: number;
  end: number;
  line: number;
  /** The width of the blanks that its line starts with. */
  indent: number;
  startsLine: boolean;
}

const TAB_WIDTH = 4;
const TOKEN = new RegExp(
  [
    /(?<hidden>\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:\\\n|.)*)/,
    /R"(?<tag>\w*)\([\s\S]*?\)\k<tag>"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /\w+|::|->|<<|>>|&&|\|\||\+\+|--|[-+*/<>=!]=|[^ \t\f\v]/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

const known = new WeakMap<Source, Token[]>();

/** The code without its comments and directives. A syntax tree is no guide to code that does not parse. */
export function tokensOf(source: Source): Token[] {
  const tokens = known.get(source) ?? read(source.root.text);
  known.set(source, tokens);
  return tokens;
}

function read(code: string): Token[] {
  const indents = code
    .split("\n")
    .map((line) => line.slice(0, line.search(/[^ \t]|$/)).replace(/ {0,3}\t/g, " ".repeat(TAB_WIDTH)).length);
  const tokens: Token[] = [];
  let line = 1;
  for (const { 0: text, index: start, groups } of code.matchAll(TOKEN)) {
    if (text !== "\n" && !groups?.hidden) {
      const startsLine = tokens.at(-1)?.line !== line;
      tokens.push({
        text,
        start,
        end: start + text.length,
        line,
        indent: indents[line - 1] ?? 0,
        startsLine,
      });
    }
    line += text.split("\n").length - 1;
  }
  return tokens;
}

export interface Pairs {
  /** From the index of each bracket to that of its partner. */
  partners: Map<number, number>;
  unclosed: number[];
  unopened: number[];
}

export function pairsOf(tokens: Token[], [open, close]: "()" | "{}"): Pairs {
  const pairs: Pairs = { partners: new Map(), unclosed: [], unopened: [] };
  for (const [index, { text }] of tokens.entries()) {
    if (text === open) pairs.unclosed.push(index);
    if (text !== close) continue;
    const opener = pairs.unclosed.pop();
    if (opener === undefined) pairs.unopened.push(index);
    else pairs.partners.set(opener, index).set(index, opener);
  }
  return pairs;
}

/** Where a line starts in the file. */
export function offsetOf({ text }: Source, line: number): number {
  const before = [...text.matchAll(/\r\n?|\n/g)][line - 2];
  return before ? before.index + before[0].length : 0;
}

/** Where the line that holds an offset ends. */
export function lineEnd({ text }: Source, offset: number): number {
  return offset + text.slice(offset).search(/[\r\n]|$/);
}

/** False for an operator, a dot or a comma, after which the student had more to write. */
export function endsValue(token: Token | undefined): boolean {
  return /^[\w"')\]}]|^(\+\+|--)$/.test(token?.text ?? "");
}

/** The words between the end of the statement before and a `{`. */
export function headOf(tokens: Token[], open: number): string {
  const start = tokens.findLastIndex(({ text }, index) => index < open && /^[;{}]$/.test(text));
  return tokens
    .slice(start + 1, open)
    .map(({ text }) => text)
    .join(" ");
}
