import type { Weighing } from "#grader/model/similarity";
import { compare } from "#grader/similarity/comparison";
import { isTooShort } from "#grader/similarity/weigh";
import { copyOf, WAYS } from "./planting.ts";
import { Random } from "./random.ts";
import type { Member, Subject } from "./subject.ts";

const LARGE_CLASS = 40;
const TEXTBOOK_CLASSES = 200;

interface Planted {
  way: string;
  original: Member;
  copy: Member;
}

/** What came of one class. */
export interface Trial {
  planted: { way: string; verdict?: Weighing["verdict"]; isTooShort: boolean }[];
  /** The points of each pair that has no original in common. */
  independent: number[];
}

/** Each solution is copied in each way, once in a class of 40 and once in a class of 3 to 10. */
export async function plantedTrials(
  subject: Subject,
  seed: number,
): Promise<{ large: Trial[]; small: Trial[] }> {
  const order = new Random([seed, "order"]).shuffled(subject.solutions);
  const trials = { large: [] as Trial[], small: [] as Trial[] };
  for (const [turn, first] of order.entries()) {
    const random = new Random([seed, turn]);
    const rotated = [...order.slice(turn), ...order.slice(0, turn)];
    const originals = rotated.slice(0, WAYS.length);
    const [host = first, ...rest] = random.shuffled(rotated.slice(WAYS.length));
    const copies: Planted[] = [];
    for (const [at, way] of WAYS.entries()) {
      const original = originals[at] ?? first;
      copies.push({ way, original, copy: await subject.member(await copyOf(original, way, host, random)) });
    }
    const members = [...originals, ...rest].slice(0, LARGE_CLASS);
    trials.large.push(trial(members, copies));
    const classmates = rest.slice(0, 8);
    for (const copy of copies)
      trials.small.push(trial([copy.original, ...classmates.slice(0, 1 + random.below(8))], [copy]));
  }
  return trials;
}

/** Classes in which all or a few follow a lecture that the grader does not know, and nobody copies. */
export async function textbookTrials(subject: Subject, seed: number): Promise<Record<string, Trial[]>> {
  const random = new Random([seed, "textbook"]);
  const pool = await subject.textbooks(seed, 120);
  const classOf = (followers: number, others = 0): Trial =>
    trial([
      ...random.shuffled(pool).slice(0, followers),
      ...random.shuffled(subject.solutions).slice(0, others),
    ]);
  const many = (make: (at: number) => Trial): Trial[] =>
    Array.from({ length: TEXTBOOK_CLASSES }, (_, at) => make(at));
  return {
    "all follow a lecture, 40 and 120": [classOf(LARGE_CLASS), classOf(pool.length)],
    "all follow a lecture, 3 to 10": many((at) => classOf(3 + (at % 8))),
    "2 to 4 follow a lecture, 3 to 33": many((at) => classOf(2 + (at % 3), 1 + (at % 29))),
  };
}

export function trial(members: Member[], copies: Planted[] = []): Trial {
  const all = [...members, ...copies.map(({ copy }) => copy)];
  const origins = [...members, ...copies.map(({ original }) => original)];
  const everyPair = all.flatMap((_, b) => [...Array(b).keys()].map((a) => [a, b] as const));
  const { ranked, rarity } = compare(
    all.map(({ profile }) => profile),
    everyPair,
  );
  return {
    planted: copies.map(({ way, original, copy }) => ({
      way,
      verdict: ranked.find(({ link: [a, b] }) => all[a] === original && all[b] === copy)?.verdict,
      isTooShort: isTooShort(rarity, all.indexOf(original)),
    })),
    independent: ranked.flatMap(({ link: [a, b], points }) => (origins[a] === origins[b] ? [] : points)),
  };
}
