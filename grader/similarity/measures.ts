import { Overlap } from "./overlap.ts";
import type { Profile } from "./profile.ts";
import type { WeightOf } from "./rarity.ts";
import type { Kind } from "./usual.ts";

/** A likeness is out of `least` rare tokens or words at least, and must reach `bar`. docs/similarity.md has the method. */
const THRESHOLDS = {
  code: { least: 85, bar: 0.7 },
  search: { least: 85, bar: 0.75 },
  comments: { least: 25, bar: 0.7 },
  names: { least: 10, bar: 0.8 },
  /** Wording decides only where this much of all the code matches too, common or not. */
  plain: { least: 100, bar: 0.8 },
};

type Measure = keyof typeof THRESHOLDS;

/** How alike each two submissions are, read in each way, for one idea of what is rare. */
export class Measures {
  private readonly overlaps: Record<Measure, Overlap>;

  constructor(
    private readonly profiles: Profile[],
    plain: Overlap,
    weights: Record<Kind, WeightOf>,
  ) {
    const overlap = (reading: Exclude<Measure, "plain">, kind: Kind): Overlap =>
      new Overlap(
        profiles.map((profile) => profile[reading]),
        weights[kind],
      );
    this.overlaps = {
      plain,
      code: overlap("code", "code"),
      search: overlap("search", "code"),
      comments: overlap("comments", "comments"),
      names: overlap("names", "names"),
    };
  }

  likeness(measure: Measure, a: number, b: number): number {
    return this.overlaps[measure].likeness(a, b, THRESHOLDS[measure].least);
  }

  reaches(measure: Measure, a: number, b: number): boolean {
    return this.likeness(measure, a, b) >= THRESHOLDS[measure].bar;
  }

  /** True if there is too little of the submission for any pair of it to reach the bar. */
  isShort(measure: Measure, at: number): boolean {
    const { least, bar } = THRESHOLDS[measure];
    return (this.overlaps[measure].totals[at] ?? 0) < least * bar;
  }

  isIdentical(a: number, b: number): boolean {
    return this.profiles[a]?.spelling === this.profiles[b]?.spelling && !this.isShort("plain", a);
  }

  /** Alike in twice as much rare code as a pair needs. */
  isAlikeAtLength(a: number, b: number): boolean {
    const { least, bar } = THRESHOLDS.code;
    return this.overlaps.code.likeness(a, b, 2 * least) >= bar;
  }

  isWordedAlike(a: number, b: number): boolean {
    return this.reaches("plain", a, b) && (this.reaches("comments", a, b) || this.reaches("names", a, b));
  }
}
