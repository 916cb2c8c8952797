import type { Reason } from "../model/similarity.ts";
import { familiesOf } from "./families.ts";
import { Measures } from "./measures.ts";
import { Overlap } from "./overlap.ts";
import type { Profile } from "./profile.ts";
import { rarityAmongKnown, rarityInClass, type WeightOf } from "./rarity.ts";
import { byKind, type Kind, type Usual } from "./usual.ts";

/** How much more of their code two must share with each other than either does with the class at large. */
const GAP = 0.3;

/** Submissions compared each with each. They are known by their places in `profiles`. */
export class Comparison {
  readonly families: number[][];
  readonly crowds: number[][];
  readonly rarity: Record<Kind, WeightOf>;
  private readonly measures: Measures;
  /** For each submission, the likeness, with common code counted, that nine in ten of the other families stay under. */
  private readonly background: number[] = [];

  constructor(profiles: Profile[], usual: Usual) {
    const plain = new Overlap(
      profiles.map(({ code }) => code),
      () => 1,
    );
    const { families, crowds } = familiesOf(
      profiles.length,
      new Measures(
        profiles,
        plain,
        byKind((kind) => rarityAmongKnown(usual[kind])),
      ),
    );
    this.families = families;
    this.crowds = crowds;
    this.rarity = byKind((kind) =>
      rarityInClass(
        profiles.map((profile) => profile[kind].fingerprints),
        families,
        usual[kind],
      ),
    );
    this.measures = new Measures(profiles, plain, this.rarity);
    for (const family of families) {
      const others = families.flatMap((other) => (other === family ? [] : other.slice(0, 1)));
      for (const member of family)
        this.background[member] = ninthDecile(
          Float32Array.from(others, (other) => this.measures.likeness("plain", member, other)),
        );
    }
  }

  /** From 0 to 1. Only identical code reaches 1. */
  similarity(a: number, b: number): number {
    const { measures } = this;
    if (measures.isIdentical(a, b)) return 1;
    // Where the wording shows one text, its common code was not written twice either.
    const asOneText = measures.isWordedAlike(a, b) ? measures.likeness("plain", a, b) : 0;
    return Math.min(0.99, Math.max(asOneText, measures.likeness("code", a, b)));
  }

  /** Why the pair stands out, if it does. */
  reason(a: number, b: number): Reason | undefined {
    const { measures, background } = this;
    if (measures.isIdentical(a, b)) return "identical";
    const elsewhere = Math.max(background[a] ?? 0, background[b] ?? 0);
    if (measures.reaches("code", a, b) && measures.likeness("plain", a, b) - elsewhere >= GAP) return "code";
    if (measures.isWordedAlike(a, b)) return "wording";
    return measures.reaches("search", a, b) && measures.likeness("search", a, b) - elsewhere >= GAP
      ? "search"
      : undefined;
  }

  /** True where a copy with other names and comments could not be told from independent work. */
  isTooShort(at: number): boolean {
    return this.measures.isShort("code", at);
  }
}

function ninthDecile(values: Float32Array): number {
  return values.sort()[Math.floor(values.length * 0.9)] ?? 0;
}
