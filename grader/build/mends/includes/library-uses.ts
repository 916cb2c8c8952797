import type { Source } from "#grader/source/source";
import { LIBRARY_NAMES, type LibraryName } from "../library-names.ts";
import { type Token, tokensOf } from "../tokens.ts";

export interface LibraryUse extends LibraryName {
  token: Token;
  hasStd: boolean;
}

/** Where a file uses the standard library. A function or class of the student's own by such a name is not that. */
export function libraryUses(source: Source, sources: Source[]): LibraryUse[] {
  const own = sources.flatMap(({ functions, classes }) => [...functions, ...classes]).map(({ name }) => name);
  return tokensOf(source).flatMap((token, index, tokens) => {
    const name = LIBRARY_NAMES.get(token.text);
    if (!name) return [];
    const [scope, before = "", next] = [-2, -1, 1].map((step) => tokens[index + step]?.text);
    const hasStd = scope === "std" && before === "::";
    const isMember = [".", "->", "::"].includes(before);
    const fits = name.next ? next === name.next || next === "<" : !/^(bool|int|char|double)$/.test(before);
    return hasStd || (fits && !isMember && !own.includes(token.text)) ? { ...name, token, hasStd } : [];
  });
}
