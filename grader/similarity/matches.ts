import { NONE } from "./fingerprints.ts";
import type { Reading } from "./profile.ts";

/** A run of tokens that two submissions share. */
export interface Match {
  starts: [number, number];
  length: number;
}

/** Keeps a table of a thousand zeros from being tried at every offset. */
const MOST_TRIES = 16;

/** Joins shared fingerprints into runs, longest first, so that no token is in two. They come in the order of `a`. */
export function matchesOf(a: Reading, b: Reading): Match[] {
  const [left, right] = [a.fingerprints.hashes, b.fingerprints.hashes];
  const places = new Map<number, number[]>();
  right.forEach((hash, at) => {
    const found = places.get(hash) ?? [];
    if (hash !== NONE && found.length < MOST_TRIES) places.set(hash, [...found, at]);
  });
  const runs: Match[] = [];
  left.forEach((hash, start) => {
    for (const other of places.get(hash) ?? []) {
      if (start > 0 && left[start - 1] !== NONE && left[start - 1] === right[other - 1]) continue;
      let length = 1;
      while ((left[start + length] ?? NONE) !== NONE && left[start + length] === right[other + length])
        length++;
      runs.push({ starts: [start, other], length: length + a.fingerprints.length - 1 });
    }
  });
  const [freeLeft, freeRight] = [new Uint8Array(left.length).fill(1), new Uint8Array(right.length).fill(1)];
  const matches: Match[] = [];
  for (const run of runs.sort((one, other) => other.length - one.length)) {
    // A longer match may have taken either end.
    const isFree = (offset: number): boolean =>
      !!freeLeft[run.starts[0] + offset] && !!freeRight[run.starts[1] + offset];
    let from = 0;
    while (from < run.length && !isFree(from)) from++;
    let to = from;
    while (to < run.length && isFree(to)) to++;
    const [start, other, length] = [run.starts[0] + from, run.starts[1] + from, to - from];
    const isOwn =
      a.counts.subarray(start, start + length).includes(1) &&
      b.counts.subarray(other, other + length).includes(1);
    if (length < a.fingerprints.length || !isOwn) continue;
    freeLeft.fill(0, start, start + length);
    freeRight.fill(0, other, other + length);
    matches.push({ starts: [start, other], length });
  }
  return matches.sort((one, other) => one.starts[0] - other.starts[0]);
}
