import { type Random, sample } from "fast-check";
import { type Cell, cellsOf, keyOf, neighbours, redraw, sameCell } from "../grid.ts";
import { MazeArbitrary, pick } from "../maze-arbitrary.ts";
import { isOuter } from "./legality.ts";
import { isWall, type Maze, START, walledIn } from "./maze.ts";
import { smallerMazes } from "./shrink.ts";
import { legalSizes } from "./small-mazes.ts";

export interface Shape {
  height: number;
  width: number;
  hasExit: boolean;
}

export function mazeArbitrary(shape: Shape): MazeArbitrary<Maze> {
  return new MazeArbitrary((random) => grow(random, shape), smallerMazes);
}

/** Samples each size on its own, with and without an exit: a plain sample would miss some. */
export function generateMazes(seed: number, count: number): Maze[] {
  const shapes = legalSizes()
    .toReversed()
    .flatMap((size) => [true, false].map((hasExit) => ({ ...size, hasExit })));
  return shapes.flatMap((shape, index) => {
    const numRuns = Math.ceil((count - index) / shapes.length);
    return numRuns > 0 ? sample(mazeArbitrary(shape), { seed: (seed * 131 + index) | 0, numRuns }) : [];
  });
}

/** Opens one neighbour of the region at a time, so the region is always connected. */
function grow(random: Random, { height, width, hasExit }: Shape): Maze {
  const room = walledIn(Array.from({ length: height }, () => "O".repeat(width)));
  const open = new Set([keyOf(START)]);
  const isOpen = (cell: Cell): boolean => open.has(keyOf(cell));
  const target = random.nextInt(Math.max(2, Math.ceil((height * width) / 2)), height * width);
  const prefersCorridors = random.nextBoolean();
  let frontier = neighbours(START);
  while (open.size < target) {
    frontier = frontier.filter((cell) => !isWall(room, cell) && !isOpen(cell));
    const tips = frontier.filter((cell) => neighbours(cell).filter(isOpen).length === 1);
    if (prefersCorridors && tips.length === 0) break;
    const next = pick(random, prefersCorridors ? tips : frontier);
    open.add(keyOf(next));
    frontier.push(...neighbours(next));
  }
  const outer = cellsOf(room.rows).filter((cell) => isOpen(cell) && isOuter(room, cell));
  const exit = hasExit ? pick(random, outer.slice(1)) : undefined;
  return {
    rows: redraw(room.rows, (cell) => (exit && sameCell(cell, exit) ? "E" : isOpen(cell) ? "O" : "X")),
  };
}
