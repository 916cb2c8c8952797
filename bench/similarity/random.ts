import { hashOf } from "#grader/model/hash";

/** Choices that a key decides, so that every run of the benchmark is the same. */
export class Random {
  private drawn = 0;

  constructor(private readonly key: unknown) {}

  below(limit: number): number {
    return Number.parseInt(hashOf([this.key, this.drawn++]).slice(0, 12), 16) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.below(2 ** 32) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
