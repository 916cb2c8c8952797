import { WinnowFilter } from "@dodona/dolos-core";

/** For each token, the hash of the run of `length` tokens that starts there, or NONE. */
export interface Fingerprints {
  length: number;
  hashes: Int32Array;
}

export const NONE = -1;

/** No run crosses from one passage to the next, so their order makes no difference. */
export function fingerprintsOf(passages: string[][], length: number): Fingerprints {
  // A window of one keeps every fingerprint. These programs are too short to spare any.
  const filter = new WinnowFilter(length, 1);
  const hashes = new Int32Array(passages.reduce((sum, passage) => sum + passage.length, 0)).fill(NONE);
  let offset = 0;
  for (const passage of passages) {
    for (const { hash, start } of filter.fingerprints(passage)) hashes[offset + start] = hash;
    offset += passage.length;
  }
  return { length, hashes };
}

export function distinct({ hashes }: Fingerprints): Set<number> {
  const all = new Set(hashes);
  all.delete(NONE);
  return all;
}

/** Gives each token the least weight of any run that it is part of. */
export function weighTokens(
  { hashes, length }: Fingerprints,
  weightOf: (hash: number) => number,
): Float32Array {
  const weights = new Float32Array(hashes.length).fill(Number.POSITIVE_INFINITY);
  hashes.forEach((hash, start) => {
    if (hash === NONE) return;
    const weight = weightOf(hash);
    for (let at = start; at < start + length; at++) weights[at] = Math.min(weights[at] ?? 0, weight);
  });
  return weights.map((weight) => (Number.isFinite(weight) ? weight : 0));
}
