import type { Spread } from "../model/similarity.ts";
import type { Comparison } from "./comparison.ts";
import { type Entrant, isSamePerson } from "./entrants.ts";

export interface Ranked {
  a: number;
  b: number;
  percent: number;
}

/** Every pair with a submission of the class in it. The class comes first among the entrants. */
export class Ranking {
  /** A pair is one number, since a thousand submissions make half a million. */
  private readonly keys: Float64Array;

  constructor(
    private readonly entrants: Entrant[],
    private readonly comparison: Comparison,
  ) {
    const size = entrants.length;
    const keys = new Float64Array((size * (size - 1)) / 2);
    let count = 0;
    for (let a = 0; a < size; a++)
      for (let b = a + 1; b < size; b++)
        if (this.isPair(a, b))
          keys[count++] = ((100 - Math.round(100 * comparison.similarity(a, b))) * size + a) * size + b;
    this.keys = keys.subarray(0, count).sort();
  }

  isPair(a: number, b: number): boolean {
    const [one, other] = [this.entrants[Math.min(a, b)]?.work, this.entrants[Math.max(a, b)]?.work];
    return !!one && !!other && !one.from && !(other.from && isSamePerson(one, other));
  }

  isFlagged(a: number, b: number): boolean {
    return this.comparison.reason(a, b) !== undefined && this.isPair(a, b);
  }

  *bestFirst(): Generator<Ranked> {
    const size = this.entrants.length;
    for (const key of this.keys)
      yield { a: Math.floor(key / size) % size, b: key % size, percent: 100 - Math.floor(key / size ** 2) };
  }

  spread(): Spread {
    const counts = Array<number>(101).fill(0);
    const spread: Spread = { counts, median: 0 };
    let rank = 0;
    for (const { a, b, percent } of this.bestFirst()) {
      counts[percent] = (counts[percent] ?? 0) + 1;
      if (rank++ === this.keys.length >> 1) spread.median = percent;
      if (spread.highestOrdinary === undefined && !this.isFlagged(a, b)) spread.highestOrdinary = percent;
    }
    return spread;
  }
}
