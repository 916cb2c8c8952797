import type { Kind } from "../model/similarity.ts";
import { groupsOf, type Link } from "./groups.ts";
import type { Rarity } from "./rarity.ts";

/** The most that are taken for a ring: 4 of 10, 8 of 40, 33 of 1,000. More are likelier to follow a lecture. */
export function largestRing(size: number): number {
  return Math.min(Math.ceil(size / 3), 2 + Math.sqrt(size));
}

/** The small groups that are versions of one work. `alone` counts every submission by itself. */
export function familiesOf(candidates: Link[], alone: Rarity, size: number): number[][] {
  const most = largestRing(size);
  const sharesOf = (kind: Kind, [a, b]: Link): { all: number; rare: number } => {
    let [shared, rare] = [0, 0];
    alone.eachShared(kind, a, b, (alsoIn) => {
      shared++;
      if (alsoIn + 2 <= most) rare++;
    });
    const outOf = Math.min(alone.own(kind, a).length, alone.own(kind, b).length);
    // With 20 more, a few rare pieces cannot make a large share.
    return { all: shared / outOf, rare: rare / (rare + outOf - shared + 20) };
  };
  const isOneWork = (pair: Link): boolean => {
    const code = sharesOf("code", pair);
    return code.all >= 0.6 && Math.max(code.rare, sharesOf("comments", pair).rare) >= 0.65;
  };
  return groupsOf(candidates.filter(isOneWork)).filter(({ length }) => length <= most);
}
