import type { Weighing } from "../model/similarity.ts";
import { candidatesAmong } from "./candidates.ts";
import { familiesOf } from "./families.ts";
import type { Link } from "./groups.ts";
import type { Profile } from "./profile.ts";
import { Rarity } from "./rarity.ts";
import { weigh } from "./weigh.ts";

export interface Comparison {
  rarity: Rarity;
  /** Counts every submission by itself. */
  alone: Rarity;
  /** Best first. Submissions are known by their places among the profiles. */
  ranked: (Pick<Weighing, "points" | "verdict"> & { link: Link })[];
}

/** Weighs the pairs that may be alike, and the `wanted` ones. Each link has the earlier submission first. */
export function compare(profiles: Profile[], wanted: Link[] = []): Comparison {
  const links = [...candidatesAmong(profiles), ...wanted];
  const candidates = [...new Map(links.map((link) => [link[0] * profiles.length + link[1], link])).values()];
  const alone = new Rarity(profiles);
  const rarity = new Rarity(profiles, familiesOf(candidates, alone, profiles.length));
  const ranked = candidates.map((link) => {
    const { points, verdict } = weigh(rarity, ...link);
    return { link, points, verdict };
  });
  return { rarity, alone, ranked: ranked.sort((one, other) => other.points - one.points) };
}
