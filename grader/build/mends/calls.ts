import type { Source } from "../../source/source.ts";
import type { Splice } from "../../source/splice.ts";
import { type Broken, errorsIn, replace } from "./mend.ts";
import { pairsOf, type Token, tokensOf } from "./tokens.ts";

export interface Call {
  args: string[];
  /** True where nothing uses its value. */
  isStatement: boolean;
  /** The text of the token before it. */
  previous: string;
  /** The code from a little before it to a few lines on. */
  around: string;
}

/** Gives what to write in place of a call, or nothing to leave it. */
export type Rewrite = (call: Call) => string | undefined;

/** The names in a file that the compiler does not know. */
export function unknownNames(source: Source, broken: Broken): Set<string> {
  const pattern = /^'(?:::)?(\w+)' (was not declared|has not been declared|does not name a type)/;
  return new Set(errorsIn(source, broken).flatMap(({ message }) => pattern.exec(message)?.[1] ?? []));
}

/** Rewrites every call of these functions, if the compiler does not know them. */
export function rewriteCalls(source: Source, broken: Broken, rewrites: Record<string, Rewrite>): Splice[] {
  const unknown = unknownNames(source, broken);
  // A function of the student's own by such a name is only declared too late.
  for (const { name } of broken.sources.flatMap(({ functions }) => functions)) unknown.delete(name);
  const tokens = tokensOf(source);
  const { partners } = pairsOf(tokens, "()");
  return tokens.flatMap((name, index) => {
    const end = partners.get(index + 1) ?? -1;
    const close = tokens[end];
    if (!unknown.has(name.text) || !Object.hasOwn(rewrites, name.text) || !close || end < index) return [];
    const next = tokens[end + 1]?.text ?? "";
    const previous = tokens[index - 1]?.text ?? "";
    const isStatement = next === ";" && /^([;{}):]|else)$/.test(previous);
    const text = rewrites[name.text]?.({
      args: argumentsOf(source, tokens.slice(index + 2, end)),
      isStatement,
      previous,
      around: source.text.slice(Math.max(0, name.start - 40), name.start + 200),
    });
    return text === undefined ? [] : replace(name, text, close);
  });
}

function argumentsOf(source: Source, tokens: Token[]): string[] {
  const groups: Token[][] = tokens.length > 0 ? [[]] : [];
  let depth = 0;
  for (const token of tokens) {
    depth += Number("([{".includes(token.text)) - Number(")]}".includes(token.text));
    if (token.text === "," && depth === 0) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups.map((group) => source.text.slice(group[0]?.start ?? 0, group.at(-1)?.end ?? 0));
}
