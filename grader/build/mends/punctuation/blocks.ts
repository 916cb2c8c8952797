import type { Pairs, Token } from "../tokens.ts";

/** How far the statement that a `{` belongs to is indented, though its head may run over several lines. */
export function indentOfBlock(tokens: Token[], open: number, { partners }: Pairs): number {
  let index = open;
  for (; index > 0; index--) {
    if (tokens[index]?.text === ")") index = partners.get(index) ?? index;
    const goesOn = /^[:,]$/.test(tokens[index]?.text ?? "") || tokens[index - 1]?.text === ",";
    const isInitialiser = tokens[index - 1]?.text === ":" && tokens[index - 2]?.text === ")";
    if (tokens[index]?.startsLine && (index === open || !(goesOn || isInitialiser))) break;
  }
  return tokens[index]?.indent ?? 0;
}

/** The words between the end of the statement before and a `{`. */
export function headOf(tokens: Token[], open: number): string {
  const start = tokens.findLastIndex(({ text }, index) => index < open && /^[;{}]$/.test(text));
  return tokens
    .slice(start + 1, open)
    .map(({ text }) => text)
    .join(" ");
}
