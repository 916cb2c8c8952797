import { byKind, type Kind } from "../model/similarity.ts";
import { countsOf } from "./counts.ts";
import type { Profile } from "./profile.ts";

/** Who else has each piece. A family counts once, or a ring would pass its own work off as what many write. */
export class Rarity {
  private readonly familyOf: number[];
  private readonly familyCount: number;
  private readonly holders: Record<Kind, Map<number, number>>;
  /** The same counts, in the order of each submission's own pieces, which is quicker to look up. */
  private readonly heldBy: Record<Kind, Uint16Array>[];

  /** Whoever is in none of the `groups` is a family alone. */
  constructor(
    private readonly profiles: Profile[],
    groups: number[][] = [],
  ) {
    this.familyOf = [...profiles.keys()];
    for (const group of groups) for (const member of group) this.familyOf[member] = group[0] ?? member;
    const grouped = new Set(groups.flat());
    const alone = this.familyOf.filter((_, at) => !grouped.has(at));
    this.familyCount = alone.length + groups.length;
    this.holders = byKind((kind) =>
      countsOf<number>([
        ...alone.map((at) => this.own(kind, at)),
        ...groups.map((group) => new Set(group.flatMap((at) => [...this.own(kind, at)]))),
      ]),
    );
    this.heldBy = profiles.map((_, at) =>
      byKind((kind) => Uint16Array.from(this.own(kind, at), (piece) => this.holders[kind].get(piece) ?? 0)),
    );
  }

  own(kind: Kind, at: number): Int32Array {
    return this.profiles[at]?.readings[kind].own ?? new Int32Array();
  }

  /** How many families there are besides those of the two. */
  private others(a: number, b: number): number {
    return this.familyCount - (this.familyOf[a] === this.familyOf[b] ? 1 : 2);
  }

  /** Visits each piece that both have, with the number of other families that have it. */
  eachShared(kind: Kind, a: number, b: number, visit: (alsoIn: number, piece: number) => void): void {
    const [left, right, heldBy] = [this.own(kind, a), this.own(kind, b), this.heldBy[a]?.[kind] ?? []];
    const ours = this.familyCount - this.others(a, b);
    for (let i = 0, j = 0; i < left.length && j < right.length; ) {
      const piece = left[i] as number;
      const other = right[j] as number;
      if (piece === other) visit((heldBy[i] as number) - ours, piece);
      if (piece <= other) i++;
      if (piece >= other) j++;
    }
  }

  /** What a piece of the two says, in bits, by how many others have it. Nothing at 4 of 10, 9 of 40 or 63 of 1,000. */
  scale(a: number, b: number): (alsoIn: number) => number {
    const many = (this.others(a, b) + 2) ** 0.6;
    return (alsoIn) => Math.max(0, Math.log2(many / (alsoIn + 0.75)));
  }
}
