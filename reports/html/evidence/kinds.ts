import type { Symbols } from "#grader/model/evidence";
import { symbolFor, visible } from "../visible.ts";

/** The kind of cell, which is also its CSS class, that each symbol stands for. */
export type Kinds = Record<string, string>;

export function kindsOf(symbols: Symbols | undefined): Kinds {
  const shared = { "+": "tried", "?": "unset" };
  if (!symbols) return { ...shared, X: "wall", x: "wall", O: "open", " ": "open", E: "exit", "*": "crumb" };
  const { wall, open, exit, visited, tried = "+" } = symbols;
  return {
    ...shared,
    [tried]: "tried",
    [wall]: "wall",
    [open]: "open",
    [visited]: "crumb",
    ...(exit && { [exit]: "exit" }),
  };
}

export function kindOf(symbol: string, kinds: Kinds): string {
  return kinds[symbol] ?? "other";
}

/** What is written in a cell. The typed asterisk sits too high in most fonts. */
export function glyphOf(symbol: string, kinds: Kinds): string {
  const kind = kindOf(symbol, kinds);
  if (kind === "wall" || kind === "open") return "";
  if (symbol === "*") return "∗";
  if (symbol < " ") return symbolFor(symbol);
  return visible(symbol) === symbol && /^[^\s\p{M}]$/u.test(symbol) ? symbol : "�";
}
