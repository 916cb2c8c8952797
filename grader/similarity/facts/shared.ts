import type { Fact, Mistake } from "../../model/similarity.ts";
import { wordsOf } from "../comments.ts";
import type { Comparison } from "../comparison.ts";
import type { Entrant } from "../entrants.ts";
import { distinct, fingerprintsOf } from "../fingerprints.ts";
import { COMMENT_RUN } from "../profile.ts";
import { manyOf } from "../rarity.ts";
import type { Starter } from "../starter.ts";
import type { Kind } from "../usual.ts";
import { isEnglish, proseWords } from "./spelling.ts";

/** Gives what two submissions both have and hardly anybody else does, with the number of others that do. */
type Finder<Item> = (a: number, b: number) => (Item & { others: number })[];

/** The mistakes and the wording that a pair has to itself. */
export function sharedFacts(
  entrants: Entrant[],
  comparison: Comparison,
  starter: Starter,
): (a: number, b: number) => Fact[] {
  const { families, rarity } = comparison;
  const given = ` ${wordsOf(starter.wording).join(" ")} `;
  const isRare = (kind: Kind, passage: string[], length: number): boolean =>
    [...distinct(fingerprintsOf([passage], length))].some((hash) => rarity[kind](hash) === 1);
  const quoting = (
    textsOf: (wording: Entrant["profile"]["wording"]) => string[],
    isTelling: (text: string) => boolean,
  ) => {
    const find = finder(entrants, families, 2, ({ profile }) =>
      textsOf(profile.wording).map((text) => [wordsOf(text).join(" "), { text }]),
    );
    return (a: number, b: number): string[] =>
      find(a, b)
        .map(({ text }) => text)
        .filter((text) => !given.includes(` ${wordsOf(text).join(" ")} `) && isTelling(text));
  };
  const quotes = {
    comments: quoting(
      ({ comments }) => linesOf(comments),
      (text) => isRare("comments", wordsOf(text), COMMENT_RUN),
    ),
    // The lines with numbers give the course, the project and the date.
    header: quoting(
      ({ headers }) => linesOf(headers),
      (text) => wordsOf(text).length > 1 && !/\d|\.(h|cpp)\b/.test(text),
    ),
    strings: quoting(
      ({ strings }) => strings,
      (text) => wordsOf(text).length > 1 && isRare("names", [text.toLowerCase()], 1),
    ),
    names: quoting(
      ({ names }) => names,
      (text) => text.length > 3 && isRare("names", [text.toLowerCase()], 1),
    ),
    spellings: quoting(
      ({ comments, strings, names }) => proseWords([...comments, ...strings], names),
      (word) => !isEnglish(word),
    ),
  };
  const sameMistakes = finder<Mistake>(
    entrants,
    families,
    Math.max(2, manyOf(families.length) / 2),
    ({ work }) => (work.mistakes ?? []).map((mistake) => [JSON.stringify(mistake), mistake]),
  );
  return (a, b) => {
    const mistakes = sameMistakes(a, b);
    const facts = Object.entries(quotes).map(([kind, find]) => ({
      kind: kind as keyof typeof quotes,
      quotes: find(a, b),
    }));
    return [
      ...(mistakes.length > 0 ? [{ kind: "mistakes" as const, mistakes }] : []),
      ...facts.filter(({ quotes }) => quotes[0]),
    ];
  };
}

/** An item is rare while at most `most` families have it. */
function finder<Item>(
  entrants: Entrant[],
  families: number[][],
  most: number,
  itemsOf: (entrant: Entrant) => [string, Item][],
): Finder<Item> {
  const items = (at: number): Map<string, Item> => new Map(entrants[at] ? itemsOf(entrants[at]) : []);
  const holders = new Map<string, { families: number; works: number }>();
  for (const family of families) {
    const seen = new Set<string>();
    for (const key of family.flatMap((member) => [...items(member).keys()])) {
      const { families = 0, works = 0 } = holders.get(key) ?? {};
      holders.set(key, { families: families + Number(!seen.has(key)), works: works + 1 });
      seen.add(key);
    }
  }
  return (a, b) => {
    const other = items(b);
    return [...items(a)].flatMap(([key, item]) => {
      const held = holders.get(key);
      return other.has(key) && held && held.families <= most ? { ...item, others: held.works - 2 } : [];
    });
  };
}

function linesOf(comments: string[]): string[] {
  return comments.flatMap((comment) => comment.split("\n"));
}
