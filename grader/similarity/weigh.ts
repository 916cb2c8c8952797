import { BAR, byKind, KINDS, type Kind, type Weighing } from "../model/similarity.ts";
import type { Rarity } from "./rarity.ts";

/** Points for each bit. Neighbouring pieces of code overlap, and spacing mostly follows the code. */
const WORTH: Record<Kind, number> = {
  code: 0.175,
  comments: 0.8,
  names: 0.5,
  strings: 1.5,
  spacing: 0.1,
  mistakes: 1,
};
/** The bits that a piece costs where the other submission lacks it. */
const MISSING_CODE = 2.5;
const MISSING_OTHER = 1.5;
/** Two that share this much of the longer one's code are alike, however common it is. */
const ALIKE = 0.85;

/** Adds up all the evidence about two submissions. README.md explains it. */
export function weigh(rarity: Rarity, a: number, b: number): Weighing {
  const bitsOf = rarity.scale(a, b);
  const sums = byKind((kind) => {
    const sum = {
      shared: 0,
      bits: 0,
      outOf: Math.min(rarity.own(kind, a).length, rarity.own(kind, b).length),
    };
    rarity.eachShared(kind, a, b, (alsoIn) => {
      sum.shared++;
      sum.bits += bitsOf(alsoIn);
    });
    return sum;
  });
  // The same words around other code are likelier the handout's than a copy's.
  const trust = (sums.code.shared / Math.max(1, sums.code.outOf)) ** 3;
  const kinds = byKind((kind) => {
    const { shared, outOf, bits } = sums[kind];
    // A copier can change all but the code, so only code counts against a pair.
    const net =
      kind === "code"
        ? bits - MISSING_CODE * (outOf - shared)
        : trust * Math.max(0, bits - MISSING_OTHER * (outOf - shared));
    return { shared, outOf, points: Math.round(WORTH[kind] * net) };
  });
  const points = KINDS.reduce((sum, kind) => sum + kinds[kind].points, 0);
  const isAlike =
    sums.code.shared > ALIKE * Math.max(rarity.own("code", a).length, rarity.own("code", b).length) ||
    WORTH.code * sums.code.bits >= BAR;
  return { kinds, points, verdict: points >= BAR ? "flagged" : isAlike ? "shared-source" : "ordinary" };
}

/** True if a copy of all its code, with everything else changed, would not stand out. */
export function isTooShort(rarity: Rarity, at: number): boolean {
  return weigh(rarity, at, at).kinds.code.points < BAR;
}
