import { type Random, sample } from "fast-check";
import { type Cell, cellsOf, DIRECTIONS, type Direction, keyOf, neighbours, redraw, step } from "../grid.ts";
import { MazeArbitrary, pick } from "../maze-arbitrary.ts";
import { isInner, type Maze, sizeOf } from "./maze.ts";
import { smallerMazes } from "./shrink.ts";

/** Each kind's range of heights and widths, and what is done to its first draft, which has no loop. */
const KINDS = {
  "one-route": { height: [4, 9], width: [4, 11], finish: () => {} },
  "dead-ends-beside-start": { height: [5, 9], width: [5, 9], finish: startAtJunction },
  "deep-dead-ends": { height: [10, 21], width: [12, 31], finish: () => {} },
  narrow: { height: [3, 5], width: [8, 99], finish: () => {} },
  tall: { height: [8, 99], width: [3, 5], finish: () => {} },
  loops: { height: [5, 13], width: [5, 17], finish: addLoops },
  "loop-through-start": { height: [5, 9], width: [5, 9], finish: ringStart },
  "open-room": { height: [4, 8], width: [4, 8], finish: clearRoom },
  "no-route": { height: [4, 9], width: [5, 11], finish: blockExit },
} as const;

export type Kind = keyof typeof KINDS;
export const MAZE_KINDS = Object.keys(KINDS) as Kind[];

interface Draft {
  random: Random;
  /** All wall; it gives the size. */
  solid: { rows: string[] };
  open: Map<number, Cell>;
  /** The inner cell next to the exit. */
  door: Cell;
  start: Cell;
}

export function mazeArbitrary(kind: Kind, exitSide: Direction): MazeArbitrary<Maze> {
  return new MazeArbitrary((random) => build(random, kind, exitSide), smallerMazes);
}

/** Samples each kind with the exit on each side. */
export function generateMazes(seed: number, count: number): Maze[] {
  const arbitraries = DIRECTIONS.flatMap((side) => MAZE_KINDS.map((kind) => mazeArbitrary(kind, side)));
  return arbitraries.flatMap((arbitrary, index) => {
    const numRuns = Math.ceil((count - index) / arbitraries.length);
    return numRuns > 0 ? sample(arbitrary, { seed: (seed * 131 + index) | 0, numRuns }) : [];
  });
}

function build(random: Random, kind: Kind, exitSide: Direction): Maze {
  const { height, width, finish } = KINDS[kind];
  const row = "x".repeat(random.nextInt(width[0], width[1]));
  const solid = { rows: Array.from({ length: random.nextInt(height[0], height[1]) }, () => row) };
  const doors = cellsOf(solid.rows).filter(
    (cell) => isInner(solid, cell) && !isInner(solid, step(cell, exitSide)),
  );
  const door = pick(random, doors);
  const open = carve(random, solid, door);
  const draft: Draft = { random, solid, open, door, start: pick(random, [...open.values()].slice(1)) };
  finish(draft);
  const exit = step(door, exitSide);
  open.set(keyOf(exit), exit);
  return {
    rows: redraw(solid.rows, (cell) => (open.has(keyOf(cell)) ? " " : "x")),
    exit,
    start: draft.start,
  };
}

/** Digs corridors that never touch, so there is one route between any two cells. */
function carve(random: Random, solid: Draft["solid"], door: Cell): Draft["open"] {
  const open = new Map([[keyOf(door), door]]);
  const active = [door];
  while (active.length > 0) {
    // Mostly the newest cell, for long corridors; sometimes an old one, for junctions.
    const index = random.nextInt(0, 3) === 0 ? random.nextInt(0, active.length - 1) : active.length - 1;
    const ways = neighbours(active[index] ?? door).filter(
      (cell) => isInner(solid, cell) && !open.has(keyOf(cell)) && openBeside(open, cell) === 1,
    );
    if (ways.length === 0) active.splice(index, 1);
    else {
      const next = pick(random, ways);
      open.set(keyOf(next), next);
      active.push(next);
    }
  }
  return open;
}

function openBeside(open: Draft["open"], cell: Cell): number {
  return neighbours(cell).filter((each) => open.has(keyOf(each))).length;
}

function openWhere({ solid, open }: Draft, isChosen: (cell: Cell) => boolean): void {
  for (const cell of cellsOf(solid.rows))
    if (isInner(solid, cell) && isChosen(cell)) open.set(keyOf(cell), cell);
}

function startAtJunction(draft: Draft): void {
  for (const cell of draft.open.values()) {
    if (openBeside(draft.open, cell) > openBeside(draft.open, draft.start)) draft.start = cell;
  }
}

function addLoops(draft: Draft): void {
  openWhere(draft, (cell) => openBeside(draft.open, cell) === 2 && draft.random.nextInt(0, 4) === 0);
}

function ringStart(draft: Draft): void {
  const { height, width } = sizeOf(draft.solid);
  const inward = (at: number, side: number): number =>
    at < 2 ? 2 : at > side - 3 ? side - 3 : Math.min(at + 1, side - 3);
  const centre = { row: inward(draft.start.row, height), col: inward(draft.start.col, width) };
  openWhere(draft, ({ row, col }) => Math.max(Math.abs(row - centre.row), Math.abs(col - centre.col)) === 1);
}

function clearRoom(draft: Draft): void {
  const { start } = draft;
  openWhere(draft, ({ row, col }) => Math.abs(row - start.row) <= 2 && Math.abs(col - start.col) <= 2);
}

function blockExit(draft: Draft): void {
  if (draft.random.nextBoolean()) addLoops(draft);
  draft.open.delete(keyOf(draft.door));
}
