import { insertAt, type Splice } from "#grader/source/splice";
import { type Mend, replace } from "../mend.ts";
import { pairsOf, type Token, tokensOf } from "../tokens.ts";

const ENDS_VALUE = /^[\w"')\]]|^(\+\+|--)$/;
const OPERATORS = {
  or: /^\|\|$/,
  and: /^&&$/,
  comparison: /^([=!<>]=|[<>])$/,
  choice: /^\?$/,
  sum: /^[-+]$/,
  product: /^[*/%]$/,
};

export const parenthesis: Mend = {
  says: "Paired up a parenthesis, where that could mean only one thing.",
  splices(source) {
    const tokens = tokensOf(source);
    const { partners, unclosed, unopened } = pairsOf(tokens, "()");
    const added = unclosed.flatMap((open): Splice[] => {
      const end = endOf(tokens, open, partners);
      const groups = [...partners].filter(([from, to]) => open < from && from < to && to < end);
      if (!/^(if|while|for|switch)$/.test(tokens[open - 1]?.text ?? "")) groups.push([open, end]);
      const isClear = groups.every(([from, to]) => !couldEndEarlier(tokens, from, to, partners));
      return isClear ? [insertAt(tokens[end - 1]?.end ?? 0, ")")] : [];
    });
    const dropped = unopened.flatMap((close): Splice[] => {
      const [token, open] = [tokens[close], partners.get(close - 1)];
      const isLast = /^[;{]$/.test(tokens[close + 1]?.text ?? "") || tokens[close + 1]?.startsLine;
      if (!token || open === undefined || !isLast) return [];
      return isMixed(operatorsIn(tokens, open, close - 1, partners)) ? [] : [replace(token, "")];
    });
    return [...added, ...dropped];
  },
};

/** The index of the first token that cannot be inside the parentheses. */
function endOf(tokens: Token[], open: number, partners: Map<number, number>): number {
  const before = tokens[open - 1]?.text ?? "";
  const isPrinted = /^(\w|<<)/.test(before) && !/^(if|while|for|switch|return)$/.test(before);
  let semicolons = before === "for" ? 2 : 0;
  let index = open + 1;
  for (let token = tokens[index]; token; token = tokens[index]) {
    const startsStatement =
      token.startsLine && /^\w/.test(token.text) && ENDS_VALUE.test(tokens[index - 1]?.text ?? "");
    if (/^([{}]|return|break|continue)$/.test(token.text) || startsStatement) break;
    if ((token.text === ";" && semicolons-- === 0) || (token.text === "<<" && isPrinted)) break;
    if (token.text === "const" && /^[;{]$/.test(tokens[index + 1]?.text ?? "")) break;
    index = Math.max(index, partners.get(index) ?? 0) + 1;
  }
  return index;
}

/** `(a || b && c)` might have been `(a || b) && c`, and `f(a == b)` might have been `f(a) == b`. */
function couldEndEarlier(
  tokens: Token[],
  open: number,
  close: number,
  partners: Map<number, number>,
): boolean {
  const before = tokens[open - 1]?.text ?? "";
  const inside = operatorsIn(tokens, open, close, partners);
  if (/^(\w+|!)$/.test(before) && before !== "return")
    return inside.some((kind) => kind !== "sum" && kind !== "product");
  return isMixed([...kindOf(before), ...inside]);
}

function isMixed(kinds: string[]): boolean {
  const hasBoth = (a: string, b: string): boolean => kinds.includes(a) && kinds.includes(b);
  return hasBoth("choice", "sum") || hasBoth("and", "or") || hasBoth("sum", "product");
}

/** The kinds of the operators between two parentheses, outside any inner pair. */
function operatorsIn(tokens: Token[], open: number, close: number, partners: Map<number, number>): string[] {
  const kinds = [];
  for (let index = open + 1; index < close; index = Math.max(index, partners.get(index) ?? 0) + 1)
    kinds.push(...kindOf(tokens[index]?.text ?? ""));
  return kinds;
}

function kindOf(text: string): string[] {
  return Object.entries(OPERATORS).flatMap(([kind, operator]) => (operator.test(text) ? kind : []));
}
