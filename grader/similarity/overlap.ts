import { distinct, NONE, weighTokens } from "./fingerprints.ts";
import type { Reading } from "./profile.ts";

/** How much each two submissions share, in tokens that are weighed by how rare they are. */
export class Overlap {
  /** How much each has at all. */
  readonly totals: number[];
  private readonly table: Float32Array;

  constructor(readings: Reading[], weightOf: (hash: number) => number) {
    const holders = holdersOf(readings);
    this.table = new Float32Array(pairIndex(0, readings.length));
    this.totals = readings.map((reading, a) => {
      const { hashes, length } = reading.fingerprints;
      const before = runningSums(weightsOf(reading, weightOf));
      // For each other submission, where the last run ended that was found in it.
      const reached = new Int32Array(readings.length);
      const found = new Float64Array(readings.length);
      hashes.forEach((hash, start) => {
        const upToEnd = before[start + length] ?? 0;
        if (hash === NONE || upToEnd === before[start]) return;
        for (const b of holders.get(hash) ?? []) {
          found[b] = (found[b] ?? 0) + upToEnd - (before[Math.max(start, reached[b] ?? 0)] ?? 0);
          reached[b] = start + length;
        }
      });
      found.forEach((amount, b) => {
        if (b !== a) this.table[pairIndex(a, b)] = this.shared(a, b) + amount / 2;
      });
      return before.at(-1) ?? 0;
    });
  }

  shared(a: number, b: number): number {
    return this.table[pairIndex(a, b)] ?? 0;
  }

  /** The part of the shorter one that is shared, so that padding hides nothing. It is out of `least` at least. */
  likeness(a: number, b: number, least = 1): number {
    const shorter = Math.min(this.totals[a] ?? 0, this.totals[b] ?? 0);
    return Math.min(1, this.shared(a, b) / Math.max(shorter, least));
  }
}

/** A passage that a student repeats, as in four `go` functions, was thought of once and counts once. */
export function weightsOf(
  { fingerprints, counts }: Reading,
  weightOf: (hash: number) => number,
): Float32Array {
  const repeats = new Map<number, number>();
  for (const hash of fingerprints.hashes) repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
  const weights = weighTokens(fingerprints, (hash) => weightOf(hash) / (repeats.get(hash) ?? 1));
  return weights.map((weight, at) => weight * (counts[at] ?? 0));
}

/** A place in a table with one entry for each two submissions. */
export function pairIndex(a: number, b: number): number {
  return a < b ? (b * (b - 1)) / 2 + a : (a * (a - 1)) / 2 + b;
}

function holdersOf(readings: Reading[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [at, { fingerprints }] of readings.entries())
    for (const hash of distinct(fingerprints)) if (!holders.get(hash)?.push(at)) holders.set(hash, [at]);
  return holders;
}

function runningSums(weights: Float32Array): Float64Array {
  const sums = new Float64Array(weights.length + 1);
  weights.forEach((weight, at) => {
    sums[at + 1] = (sums[at] ?? 0) + weight;
  });
  return sums;
}
