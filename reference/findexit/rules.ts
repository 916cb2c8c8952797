import { type Cell, DIRECTIONS, type Heading } from "../grid.ts";

/** What an edition of the assignment says about its mazes. */
export interface MazeRules {
  /** The moves, in the order to try them. */
  order: readonly Heading[];
  /** A line above the size gives each maze its own order of these moves. */
  orderInFile: boolean;
  start: Cell;
  symbols: { wall: string; open: string; exit: string; visited: string };
  /** The largest play area. */
  largest: { height: number; width: number };
}

export const STOCK_RULES: MazeRules = {
  order: DIRECTIONS,
  orderInFile: false,
  start: { row: 1, col: 1 },
  symbols: { wall: "X", open: "O", exit: "E", visited: "*" },
  largest: { height: 8, width: 8 },
};

/** The rules for one maze. Where the order is in the file, each number stands for one order of the moves. */
export function withNthOrder(rules: MazeRules, nth: number): MazeRules {
  if (!rules.orderInFile) return rules;
  const left = [...rules.order];
  let rest = nth;
  const order = rules.order.flatMap(() => {
    const index = rest % left.length;
    rest = Math.floor(rest / left.length);
    return left.splice(index, 1);
  });
  return { ...rules, order };
}
