import { hasExit, isExit, isWall, type Maze, rulesOf, sizeOf } from "#reference/findexit/maze";
import { type Cell, HEADINGS, type Heading, keyOf, neighbours, sameCell, step } from "#reference/grid";
import { type Call, enters, type Search } from "./search.ts";

/** What all the searches together show, and no single one can. */
export interface SearchTraits {
  /** It turns back from some open cells, and flags only the exits that it does not turn back from. */
  refusesCells: boolean;
  /** It raises the flag beside the exit, without a call on the exit. */
  peeksAtExit: boolean;
  /** Its order is right wherever the exit is not next door. */
  ordersWellAwayFromExit: boolean;
  /** The headings that it ever tries, in its own order if it keeps to one. */
  tried: Heading[];
  keepsOneOrder: boolean;
  /** Moves that were made, as `moveKey` names them. */
  movesMade: Set<number>;
  /** Headings in which it has passed over an open cell that it never entered. */
  neglects: Set<Heading>;
}

export interface Searches {
  /** Smallest maze first. */
  all: Search[];
  traits: SearchTraits;
  /** The probe kept the flag right. */
  isSteered: boolean;
}

export function searchesOf(all: Search[], isSteered: boolean): Searches {
  const sequences = new Map<string, (Heading | undefined)[]>();
  const [movesMade, neglects] = [new Set<number>(), new Set<Heading>()];
  let [ordersWellAwayFromExit, turnsBack] = [true, false];
  for (const { maze, calls } of all) {
    for (const call of calls.filter((each) => each.lands === "open")) {
      turnsBack ||= !call.afterExit && !enters(call);
      if (!enters(call)) continue;
      const taken = call.moves.map((move) => move.heading);
      if (firstOutOfOrder(call, maze) >= 0) ordersWellAwayFromExit &&= isBesideExit(maze, call);
      for (const heading of rulesOf(maze).order) {
        if (taken.includes(heading)) movesMade.add(moveKey(maze, call, heading));
        else if (call.ranOut && isNeglected(maze, calls, step(call, heading))) neglects.add(heading);
      }
      sequences.set(taken.join(), taken);
    }
  }
  const later = laterHeadings(sequences.values());
  const ranked = [...later].sort(([, a], [, b]) => b.size - a.size);
  const traits = {
    refusesCells: turnsBack && all.some((search) => search.reachedExit && search.flag),
    peeksAtExit: !isSteered && peeksAtExit(all),
    ordersWellAwayFromExit,
    tried: ranked.map(([heading]) => heading),
    keepsOneOrder: ranked.every(([, after], index) => after.size === ranked.length - 1 - index),
    movesMade,
    neglects,
  };
  return { all, traits, isSteered };
}

/** A search that looks ahead never makes all its moves from one cell, but it shows each pair. */
function laterHeadings(sequences: Iterable<(Heading | undefined)[]>): Map<Heading, Set<Heading>> {
  const later = new Map<Heading, Set<Heading>>();
  for (const taken of sequences) {
    for (const [index, heading] of taken.entries()) {
      if (!heading || taken.indexOf(heading) < index) continue;
      const after = later.get(heading) ?? new Set();
      for (const next of taken) if (next && taken.indexOf(next) > index) after.add(next);
      later.set(heading, after);
    }
  }
  return later;
}

/** The index of a call's first move that is none of the edition's, or comes too late; -1 if there is none. */
export function firstOutOfOrder({ moves }: Call, maze: Maze): number {
  const { order } = rulesOf(maze);
  let last = -1;
  return moves.findIndex(({ heading }) => {
    const before = last;
    last = heading ? order.indexOf(heading) : -1;
    return last <= before;
  });
}

/** The same for one move from one cell in all mazes of one size, whatever they hold. */
export function moveKey(maze: Maze, from: Cell, heading: Heading): number {
  const { height, width } = sizeOf(maze);
  return ((keyOf(from) * 64 + height) * 64 + width) * HEADINGS.length + HEADINGS.indexOf(heading);
}

export function isBesideExit(maze: Maze, cell: Cell): boolean {
  return neighbours(cell, rulesOf(maze).order).some((each) => isExit(maze, each));
}

/** True if the search got to the exit, by a call on it or by its way of seeing it from next door. */
export function foundExit(search: Search, { peeksAtExit }: SearchTraits): boolean {
  return search.reachedExit || (peeksAtExit && search.flag === true);
}

/** A search that turned back from the exit has not reached it, so its flag is rightly false. */
export function hasWrongFlag(search: Search, traits: SearchTraits): boolean {
  if (search.flag === undefined || search.flag === foundExit(search, traits)) return false;
  return search.flag || !traits.refusesCells;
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
