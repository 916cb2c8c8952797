import type { Rubric } from "#grader/model/rubric";
import { SYMBOLS, type Symbols } from "#reference/creature/maze";
import type { Direction } from "#reference/grid";
import { type Handout, readHandout } from "./parts/handout.ts";
import { Settings } from "./settings.ts";

/** All that an instructor can change about the assignment. */
export interface Edition {
  /** The order that every path must follow. Without one, any legal route passes. */
  order?: Direction[];
  /** What solve must return when there is no route. Without it, anything but a path passes. */
  noRoute?: string;
  symbols: Symbols;
  handout: Handout;
}

export async function editionOf(rubric: Rubric): Promise<Edition> {
  const { order, noRoute, symbols, header, headerText } = Settings.parse(rubric.settings);
  return {
    order,
    noRoute,
    symbols,
    handout: await readHandout(headerText ?? undefined, header ?? undefined),
  };
}

let stock: Promise<Edition> | undefined;

export function stockEdition(): Promise<Edition> {
  stock ??= readHandout().then((handout) => ({ symbols: SYMBOLS, handout }));
  return stock;
}
