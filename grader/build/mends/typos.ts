import type { Source } from "../../source/source.ts";
import type { Splice } from "../../source/splice.ts";
import { errorLines, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/**
 * A pattern over the tokens of a file, and what to write in place of those in its first group. A space in the
 * pattern stands between two tokens, and `\n` between two lines. An empty group inserts after the token before it.
 */
export type Typo = [pattern: RegExp, right: string | ((wrong: string) => string)];

/** For patterns that no program holds. With `near`, for those that are wrong only on a line with such an error. */
export function typos(table: Typo[], near?: RegExp): Way {
  return (source, broken) =>
    broken.errors.length === 0 ? [] : retype(source, table, near && errorLines(source, broken, near));
}

export function retype(source: Source, table: Typo[], lines?: number[]): Splice[] {
  const tokens = tokensOf(source);
  const tokenAt: number[] = [];
  let code = "";
  for (const [index, { text, startsLine }] of tokens.entries()) {
    code += (startsLine ? "\n" : " ") + masked(text);
    while (tokenAt.length < code.length) tokenAt.push(index);
  }
  return table.flatMap(([pattern, right]) => {
    const whole = new RegExp(`(?<!\\S)(?:${pattern.source.replaceAll(" ", "\\s")})(?!\\S)`, "dg");
    return [...`${code}\n`.matchAll(whole)].flatMap(({ indices }) => {
      const [from = 0, to = 0] = indices?.[1] ?? [];
      const [first, last] = [from, to - 1].map((offset) => tokens[tokenAt[offset] ?? -1]);
      if (!last || (lines && !lines.includes(last.line))) return [];
      const start = first && from < to ? first.start : last.end;
      const text = typeof right === "string" ? right : right(source.text.slice(start, last.end));
      return { start, end: last.end, text };
    });
  });
}

/** What a string or a character holds must not be taken for code. */
function masked(text: string): string {
  return /^R?["']./s.test(text) ? text[0] + text.slice(1, -1).replace(/\W/g, "_") + text.at(-1) : text;
}
