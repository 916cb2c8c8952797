import { hasExit, isExit, isWall, type Maze, sizeOf } from "#reference/findexit/maze";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  directionTo,
  keyOf,
  neighbours,
  sameCell,
  step,
} from "#reference/grid";
import { type Call, enters, type Search } from "./search.ts";

/** What all the searches together show, by which a check tells a mistake from what follows from another. */
export interface Habits {
  goesOnFromWalls: boolean;
  expandsAgain: boolean;
  /** Some move goes to no neighbour, or to the same one twice. */
  strays: boolean;
  marksElsewhere: boolean;
  /** It turns back from some open cells, and flags only the exits that it does not turn back from. */
  refusesCells: boolean;
  /** It raises the flag beside the exit, without a call on the exit. */
  peeksAtExit: boolean;
  /** Its order is right wherever the exit is not next door. */
  ordersWellAwayFromExit: boolean;
  /** The order of a call that made all four moves, or the one order that all the calls fit. */
  fullOrder?: Direction[];
  /** Moves that were made, as `moveKey` names them. */
  movesMade: Set<number>;
  /** Directions in which it has passed over an open cell that it never entered. */
  neglects: Set<Direction>;
}

export function habitsOf(searches: Search[]): Habits {
  const calls = searches.flatMap((search) => search.calls);
  const habits: Habits = {
    goesOnFromWalls: calls.some((call) => call.lands === "wall" && enters(call)),
    expandsAgain: calls.some((call) => call.lands === "visited" && call.moves.length > 0),
    strays: false,
    marksElsewhere: searches.some(({ changes }) =>
      changes.some((each) => each.during && !sameCell(each, each.during)),
    ),
    refusesCells:
      calls.some((call) => call.lands === "open" && !call.afterExit && !enters(call)) &&
      searches.some((search) => search.reachedExit && search.flag),
    peeksAtExit: peeksAtExit(searches),
    ordersWellAwayFromExit: true,
    movesMade: new Set(),
    neglects: new Set(),
  };
  for (const { maze, calls } of searches) {
    for (const call of calls) {
      if (call.lands !== "open" || !enters(call)) continue;
      const taken = directionsOf(call);
      if (!isInOrder(taken)) {
        const isBeside = isBesideExit(maze, call);
        habits.ordersWellAwayFromExit &&= isBeside;
        habits.strays ||= !isBeside && (taken.includes(undefined) || new Set(taken).size < taken.length);
      }
      if (!habits.fullOrder && taken.length === 4 && DIRECTIONS.every((each) => taken.includes(each))) {
        habits.fullOrder = taken as Direction[];
      }
      for (const direction of DIRECTIONS) {
        if (taken.includes(direction)) habits.movesMade.add(moveKey(maze, call, direction));
        else if (call.ranOut && isNeglected(maze, calls, step(call, direction)))
          habits.neglects.add(direction);
      }
    }
  }
  habits.fullOrder ??= piecedOrder(calls);
  return habits;
}

/** A search that looks ahead never makes all four moves from one cell, but it shows each pair. */
function piecedOrder(calls: Call[]): Direction[] | undefined {
  const later = new Map(DIRECTIONS.map((direction) => [direction, new Set<Direction>()]));
  for (const call of calls) {
    if (call.moves.length < 2 || call.moves.length > 3) continue;
    const taken = directionsOf(call).filter((each) => each !== undefined);
    for (const [index, direction] of taken.entries())
      for (const next of taken.slice(index + 1)) later.get(direction)?.add(next);
  }
  const order = [3, 2, 1, 0].flatMap(
    (count) => DIRECTIONS.find((each) => later.get(each)?.size === count) ?? [],
  );
  return order.length === 4 ? order : undefined;
}

/** The direction of each move; undefined for one that goes to no neighbour. */
export function directionsOf(call: Call): (Direction | undefined)[] {
  return call.moves.map((move) => directionTo(call, move));
}

/** Moves may be left out, but those that are made go N, E, S, W. */
export function isInOrder(taken: (Direction | undefined)[]): boolean {
  const places = taken.map((direction) => (direction ? DIRECTIONS.indexOf(direction) : -1));
  return places.every((place, index) => place > (places[index - 1] ?? -1));
}

/** The same for one move from one cell in all mazes of one size, whatever they hold. */
export function moveKey(maze: Maze, from: Cell, direction: Direction): number {
  const { height, width } = sizeOf(maze);
  return ((keyOf(from) * 16 + height) * 16 + width) * 4 + DIRECTIONS.indexOf(direction);
}

function isBesideExit(maze: Maze, cell: Cell): boolean {
  return neighbours(cell).some((each) => isExit(maze, each));
}

/** True if the search got to the exit, by a call on it or by its habit of seeing it from next door. */
export function foundExit(search: Search, habits: Habits): boolean {
  return search.reachedExit || (habits.peeksAtExit && search.flag === true);
}

function isNeglected(maze: Maze, calls: Call[], cell: Cell): boolean {
  return !isWall(maze, cell) && !isExit(maze, cell) && !calls.some((call) => sameCell(call, cell));
}

function peeksAtExit(searches: Search[]): boolean {
  const unearned = searches.filter((search) => search.flag && !search.reachedExit);
  const sawExit = ({ maze, calls }: Search): boolean =>
    hasExit(maze) && calls.some((call) => call.lands === "open" && isBesideExit(maze, call));
  return unearned.length > 0 && unearned.every(sawExit);
}
