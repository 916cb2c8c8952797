import { insertAt, type Splice } from "#grader/source/splice";
import { errorLines, type Mend, replace, type Way } from "./mend.ts";
import { endsValue, pairsOf, type Token, tokensOf } from "./tokens.ts";

/** `if (a) && (b) {`, `if !found {` and `if a == b) {`. */
const bareCondition: Way = (source, broken) => {
  const lines = errorLines(source, broken);
  const tokens = tokensOf(source);
  const { partners, unopened } = pairsOf(tokens, "()");
  return tokens.flatMap(({ text, line }, index) => {
    if (!/^(if|while|switch|for)$/.test(text) || !lines.includes(line)) return [];
    const first = tokens[index + 1];
    const after = tokens[(partners.get(index + 1) ?? index) + 1]?.text ?? "";
    if (!first || (first.text === "(" && !/^(&&|\|\||[=!]=)$/.test(after))) return [];
    let end = index + 1;
    for (; end < tokens.length && !unopened.includes(end); end = Math.max(end, partners.get(end) ?? 0) + 1) {
      const isJoined = [end - 1, end].some((at) => /^(&&|\|\|)$/.test(tokens[at]?.text ?? ""));
      if (tokens[end]?.text === ";" && text !== "for") return [];
      if (tokens[end]?.text === "{" || (tokens[end]?.startsLine && !isJoined)) break;
    }
    if (!endsValue(tokens[end - 1]) || end === index + 1) return [];
    const opening = insertAt(first.start, "(");
    return unopened.includes(end) ? opening : [opening, insertAt(tokens[end - 1]?.end ?? 0, ")")];
  });
};

const OPERATORS = {
  or: /^\|\|$/,
  and: /^&&$/,
  comparison: /^([=!<>]=|[<>])$/,
  choice: /^\?$/,
  sum: /^[-+]$/,
  product: /^[*/%]$/,
};

const parenthesis: Way = (source) => {
  const tokens = tokensOf(source);
  const { partners, unclosed, unopened } = pairsOf(tokens, "()");
  const added = unclosed.flatMap((open): Splice[] => {
    const end = endOf(tokens, open, partners);
    const groups = [...partners].filter(([from, to]) => open < from && from < to && to < end);
    const isHead = /^(if|while|for|switch)$/.test(tokens[open - 1]?.text ?? "");
    const next = tokens[end]?.text ?? "";
    const isFinished = endsValue(tokens[end - 1])
      ? isHead || /^([;{]|<<|const)$/.test(next)
      : !isHead && end === open + 1 && /^(const|\{)$/.test(next);
    if (!isFinished) return [];
    if (!isHead) groups.push([open, end]);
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
};

/** The index of the first token that cannot be inside the parentheses. */
function endOf(tokens: Token[], open: number, partners: Map<number, number>): number {
  const before = tokens[open - 1]?.text ?? "";
  const isPrinted = /^(\w|<<)/.test(before) && !/^(if|while|for|switch|return)$/.test(before);
  let semicolons = before === "for" ? 2 : 0;
  let index = open + 1;
  for (let token = tokens[index]; token; token = tokens[index]) {
    const startsStatement = token.startsLine && /^\w/.test(token.text) && endsValue(tokens[index - 1]);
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

export const parentheses: Mend = {
  says: "Paired up parentheses, where that could mean only one thing.",
  ways: [bareCondition, parenthesis],
};
