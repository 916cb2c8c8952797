import { distinct, type Fingerprints } from "./fingerprints.ts";

export type WeightOf = (hash: number) => number;

/** A fingerprint that this many known solutions have counts for nothing. */
const USUAL = 8;

export function rarityAmongKnown(known: Map<number, number>): WeightOf {
  return (hash) => fading(known.get(hash) ?? 0, 1, USUAL);
}

/** A family counts once, or a ring would pass its own code off as what everybody writes. */
export function rarityInClass(
  all: Fingerprints[],
  families: number[][],
  known: Map<number, number>,
): WeightOf {
  const holders = new Map<number, number>();
  for (const family of families) {
    const hashes = new Set(family.flatMap((member) => (all[member] ? [...distinct(all[member])] : [])));
    for (const hash of hashes) holders.set(hash, (holders.get(hash) ?? 0) + 1);
  }
  const many = manyOf(families.length);
  const amongKnown = rarityAmongKnown(known);
  return (hash) => Math.min(fading(holders.get(hash) ?? 0, 2, many), amongKnown(hash));
}

/** How many are much of a class: 3 of 10, 9 of 40, 34 of 1,000. */
export function manyOf(size: number): number {
  return Math.max(3, Math.ceil(Math.min(size / 4, 2 + Math.sqrt(size))));
}

/** 1 up to `few`, and falling evenly to 0 at `many`. */
function fading(count: number, few: number, many: number): number {
  return Math.max(0, Math.min(1, (many - count) / (many - few)));
}
