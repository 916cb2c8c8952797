import { Comparison } from "#grader/similarity/comparison";
import type { Usual } from "#grader/similarity/usual";
import { copyOf, WAYS } from "./planting.ts";
import { Random } from "./random.ts";
import type { Member, Subject } from "./subject.ts";

export const LARGE_CLASS = 40;
const TEXTBOOK_CLASSES = 200;

export interface Planted {
  way: string;
  original: Member;
  copy: Member;
  isFlagged: boolean;
}

/** What came of one class. */
export interface Trial {
  members: Member[];
  planted: Planted[];
  /** Flagged pairs that have no original in common. */
  falseFlags: [Member, Member][];
  /** The highest figure of any two members. */
  highest: number;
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
    const copies: Omit<Planted, "isFlagged">[] = [];
    for (const [at, way] of WAYS.entries()) {
      const original = originals[at] ?? first;
      copies.push({ way, original, copy: await subject.member(await copyOf(original, way, host, random)) });
    }
    const members = [...originals, ...rest].slice(0, LARGE_CLASS);
    trials.large.push(trial(members, copies, subject.usual([host, ...members])));
    const classmates = rest.slice(0, 8);
    const usual = subject.usual([host, ...originals, ...classmates]);
    for (const copy of copies)
      trials.small.push(trial([copy.original, ...classmates.slice(0, 1 + random.below(8))], [copy], usual));
  }
  return trials;
}

/** Classes in which everybody writes the textbook solution, and nobody copies. */
export async function textbookTrials(
  subject: Subject,
  seed: number,
  textbook: "known" | "unknown",
): Promise<{ large: Trial[]; small: Trial[] }> {
  const random = new Random([seed, "textbook"]);
  const pool = await subject.textbooks(seed, 120);
  const usual = subject.usual([], textbook);
  const classOf = (size: number): Trial => trial(random.shuffled(pool).slice(0, size), [], usual);
  return {
    large: [LARGE_CLASS, pool.length].map(classOf),
    small: Array.from({ length: TEXTBOOK_CLASSES }, (_, at) => classOf(3 + (at % 8))),
  };
}

function trial(members: Member[], copies: Omit<Planted, "isFlagged">[], usual: Usual): Trial {
  const all = [...members, ...copies.map(({ copy }) => copy)];
  const origins = [...members, ...copies.map(({ original }) => original)];
  const comparison = new Comparison(
    all.map(({ profile }) => profile),
    usual,
  );
  const pairs = origins.flatMap((one, a) =>
    origins.slice(0, a).flatMap((other, b) => (one === other ? [] : { a, b, one, other })),
  );
  return {
    members,
    planted: copies.map((each) => ({
      ...each,
      isFlagged: !!comparison.reason(all.indexOf(each.original), all.indexOf(each.copy)),
    })),
    falseFlags: pairs.filter(({ a, b }) => comparison.reason(a, b)).map(({ one, other }) => [one, other]),
    highest: Math.max(
      ...pairs.filter(({ a }) => a < members.length).map(({ a, b }) => comparison.similarity(a, b)),
    ),
  };
}
