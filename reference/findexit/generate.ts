import { type Random, sample } from "fast-check";
import { type Cell, cellsOf, keyOf, neighbours, redraw, sameCell } from "../grid.ts";
import { MazeArbitrary, pick } from "../maze-arbitrary.ts";
import { isOuter } from "./legality.ts";
import { isWall, type Maze, regionOf, walledIn } from "./maze.ts";
import { type MazeRules, STOCK_RULES, withNthOrder } from "./rules.ts";
import { smallerMazes } from "./shrink.ts";
import { legalSizes } from "./small-mazes.ts";

export interface Shape {
  height: number;
  width: number;
  hasExit: boolean;
}

const MAX_SIZES = 64;

export function mazeArbitrary(shape: Shape, rules: MazeRules = STOCK_RULES): MazeArbitrary<Maze> {
  return new MazeArbitrary((random) => grow(random, shape, rules), smallerMazes);
}

/** Samples each size on its own, with and without an exit: a plain sample would miss some. */
export function generateMazes(seed: number, count: number, rules: MazeRules = STOCK_RULES): Maze[] {
  const shapes = sizesToCover(rules).flatMap((size) =>
    [true, false].map((hasExit) => ({ ...size, hasExit })),
  );
  return shapes.flatMap((shape, index) => {
    const numRuns = Math.ceil((count - index) / shapes.length);
    return numRuns > 0
      ? sample(mazeArbitrary(shape, rules), { seed: (seed * 131 + index) | 0, numRuns })
      : [];
  });
}

/** Largest first. A large array has too many sizes, so it gets its extremes and an even spread of the rest. */
function sizesToCover(rules: MazeRules): Omit<Shape, "hasExit">[] {
  const { start, largest } = rules;
  const sizes = legalSizes(rules)
    .filter((size) => regionOf(roomOf(size, rules)).size > 1)
    .toReversed();
  const stride = Math.ceil(sizes.length / MAX_SIZES);
  return sizes.filter(
    ({ height, width }, index) =>
      index % stride === 0 ||
      ([start.row, largest.height].includes(height) && [start.col, largest.width].includes(width)),
  );
}

function roomOf({ height, width }: Omit<Shape, "hasExit">, rules: MazeRules): Maze {
  return walledIn(
    Array.from({ length: height }, () => rules.symbols.open.repeat(width)),
    rules,
  );
}

/** Opens one neighbour of the region at a time, so the region is always connected. */
function grow(random: Random, shape: Shape, rules: MazeRules): Maze {
  const { start, order, symbols } = rules;
  const room = roomOf(shape, rules.orderInFile ? withNthOrder(rules, random.nextInt(0, 23)) : rules);
  const open = new Set([keyOf(start)]);
  const isOpen = (cell: Cell): boolean => open.has(keyOf(cell));
  const cells = shape.height * shape.width;
  const target = random.nextInt(Math.max(2, Math.ceil(cells / 2)), cells);
  const prefersCorridors = random.nextBoolean();
  let frontier = neighbours(start, order);
  while (open.size < target) {
    frontier = frontier.filter((cell) => !isWall(room, cell) && !isOpen(cell));
    const isTip = (cell: Cell): boolean => neighbours(cell, order).filter(isOpen).length <= 1;
    const choices = prefersCorridors ? frontier.filter(isTip) : frontier;
    if (choices.length === 0) break;
    const next = pick(random, choices);
    open.add(keyOf(next));
    frontier.push(...neighbours(next, order));
  }
  const outer = cellsOf(room.rows).filter(
    (cell) => isOpen(cell) && isOuter(room, cell) && !sameCell(cell, start),
  );
  const exit = shape.hasExit && outer.length > 0 ? pick(random, outer) : undefined;
  const symbolFor = (cell: Cell): string =>
    exit && sameCell(cell, exit) ? symbols.exit : isOpen(cell) ? symbols.open : symbols.wall;
  return { ...room, rows: redraw(room.rows, symbolFor) };
}
