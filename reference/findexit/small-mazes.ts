import { isLegalSize, violation } from "./legality.ts";
import { type Maze, walledIn } from "./maze.ts";
import { type MazeRules, STOCK_RULES, withNthOrder } from "./rules.ts";

export const SMALL_CELLS = 9;

export function legalSizes(rules: MazeRules): { height: number; width: number }[] {
  const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
  return upTo(rules.largest.height)
    .flatMap((height) => upTo(rules.largest.width).map((width) => ({ height, width })))
    .filter(({ height, width }) => isLegalSize(height, width, rules));
}

/** Every legal maze of at most nine cells. Where the order is in the file, they take the orders in turn. */
export function smallMazes(rules: MazeRules = STOCK_RULES): Maze[] {
  return legalSizes(rules)
    .filter(({ height, width }) => height * width <= SMALL_CELLS)
    .flatMap(({ height, width }) =>
      fillings(height * width, (rules.start.row - 1) * width + rules.start.col, rules)
        .map((cells) =>
          Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
        )
        .filter((area) => !violation(walledIn(area, rules))),
    )
    .map((area, nth) => walledIn(area, withNthOrder(rules, nth)));
}

/** Every string of that length that is open at the start, counted from 1, and has at most one exit. */
function fillings(length: number, start: number, rules: MazeRules): string[] {
  const { open, wall, exit } = rules.symbols;
  if (length === 0) return [""];
  return fillings(length - 1, start, rules).flatMap((cells) => {
    const symbols = length === start ? [open] : cells.includes(exit) ? [open, wall] : [open, wall, exit];
    return symbols.map((symbol) => cells + symbol);
  });
}
