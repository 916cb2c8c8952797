import { Arbitrary, type Random, Stream, Value } from "fast-check";

/** Mazes that are legal by construction and shrink by their structure, even ones it did not make. */
export class MazeArbitrary<Maze> extends Arbitrary<Maze> {
  constructor(
    private readonly build: (random: Random) => Maze,
    private readonly smaller: (maze: Maze) => Maze[],
  ) {
    super();
  }

  generate(random: Random): Value<Maze> {
    return new Value(this.build(random), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Maze {
    return typeof value === "object" && value !== null && "rows" in value;
  }

  shrink(maze: Maze): Stream<Value<Maze>> {
    return new Stream(this.smaller(maze).values()).map((each) => new Value(each, undefined));
  }
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[random.nextInt(0, Math.max(0, items.length - 1))];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
