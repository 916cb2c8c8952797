import type { ListedLine, Side } from "../model/similarity.ts";
import { wordsOf } from "./comments.ts";
import type { Entrant } from "./entrants.ts";
import { weighTokens } from "./fingerprints.ts";
import { type Match, matchesOf } from "./matches.ts";
import type { WeightOf } from "./rarity.ts";
import type { Starter } from "./starter.ts";

/** The two listings of a pair, with each line marked as matching, the starter's, or neither. */
export function sidesOf(a: Entrant, b: Entrant, rarity: WeightOf, starter: Starter): [Side, Side] {
  const matches = matchesOf(a.profile.code, b.profile.code);
  const given = new Set(linesOf(starter.wording).map(plain));
  const sideOf = (own: Entrant, other: Entrant, which: 0 | 1): Side => {
    const others = new Set(other.work.sources.flatMap(({ text }) => linesOf(text)).map(plain));
    const marks = codeMarks(own, matches, which, rarity);
    const markOfText = (text: string): Omit<ListedLine, "text"> => {
      if (text && given.has(text)) return { kind: "starter" };
      return others.has(text) && wordsOf(text).length >= 4 ? { kind: "comment" } : {};
    };
    return own.work.sources.map(({ name, text }, file) => {
      const isGiven = own.profile.places.givenFiles.includes(file);
      const lines = linesOf(text).map(
        (text, at): ListedLine => ({
          text,
          ...(marks.get(`${file}:${at + 1}`) ?? (isGiven ? { kind: "starter" } : markOfText(plain(text)))),
        }),
      );
      return { name, isGiven, lines };
    });
  };
  return [sideOf(a, b, 0), sideOf(b, a, 1)];
}

/** By file and line, for the lines with code. A line goes by most of its tokens. */
function codeMarks(
  { profile: { code, places } }: Entrant,
  matches: Match[],
  which: 0 | 1,
  rarity: WeightOf,
): Map<string, Omit<ListedLine, "text">> {
  const numbers = new Uint32Array(code.counts.length);
  for (const [at, { starts, length }] of matches.entries())
    numbers.fill(at + 1, starts[which], starts[which] + length);
  const weights = weighTokens(code.fingerprints, rarity);
  const byLine = new Map<string, number[]>();
  places.lines.forEach((line, token) => {
    const key = `${places.files[token]}:${line}`;
    if (!byLine.get(key)?.push(token)) byLine.set(key, [token]);
  });
  const markOf = (tokens: number[]): Omit<ListedLine, "text"> => {
    const isMost = (isSo: (token: number) => unknown): boolean =>
      tokens.filter(isSo).length > tokens.length / 2;
    if (isMost((token) => places.isStarter[token])) return { kind: "starter" };
    if (!isMost((token) => numbers[token])) return {};
    const match =
      numbers[tokens[tokens.length >> 1] ?? 0] || numbers[tokens.find((token) => numbers[token]) ?? 0];
    return { kind: isMost((token) => weights[token]) ? "rare" : "common", match };
  };
  return new Map([...byLine].map(([key, tokens]) => [key, markOf(tokens)]));
}

function linesOf(text: string): string[] {
  return text
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split(/\r\n?|\n/);
}

function plain(line: string): string {
  return wordsOf(line).join(" ");
}
