import { KINDS } from "../model/similarity.ts";
import { countsOf } from "./counts.ts";
import type { Link } from "./groups.ts";
import type { Profile } from "./profile.ts";

// These two keep the time in step with the size of the class, even where many submissions are alike.
const CLOSEST = 60;
const LAST_HOLDERS = 32;

/** The pairs worth weighing: each submission with the earlier ones that share most of its rare pieces. */
export function candidatesAmong(profiles: Profile[]): Link[] {
  const piecesOf = ({ readings }: Profile): number[] => KINDS.flatMap((kind) => [...readings[kind].own]);
  const counts = countsOf(profiles.flatMap(({ readings }) => KINDS.map((kind) => readings[kind].own)));
  const holders = new Map<number, number[]>();
  const votes = new Float32Array(profiles.length);
  return profiles.flatMap((profile, b) => {
    const met: number[] = [];
    for (const piece of piecesOf(profile)) {
      const count = counts.get(piece) ?? 1;
      if (count === 1) continue;
      const earlier = holders.get(piece) ?? [];
      for (const a of earlier) {
        if (votes[a] === 0 && a !== b) met.push(a);
        votes[a] = (votes[a] ?? 0) + 1 / count;
      }
      if (earlier.push(b) > LAST_HOLDERS) earlier.shift();
      holders.set(piece, earlier);
    }
    met.sort((one, other) => (votes[other] ?? 0) - (votes[one] ?? 0));
    votes.fill(0);
    return (b <= CLOSEST ? [...Array(b).keys()] : met.slice(0, CLOSEST)).map((a): Link => [a, b]);
  });
}
