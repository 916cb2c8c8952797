import { isExit, type Maze, rulesOf } from "#reference/findexit/maze";
import { solve } from "#reference/findexit/solve";
import { type Cell, type Heading, neighbours, sameCell } from "#reference/grid";
import { remembered } from "../remembered.ts";
import { type Call, enters, type Search } from "./search.ts";

/** How a search is written, which all its runs together show and no single one can. */
export interface Habits {
  /** It turns back from some open cells, and flags only the exits that it does not turn back from. */
  refusesCells: boolean;
  /** It raises the flag beside the exit, without a call on the exit. */
  peeksAtExit: boolean;
  /** The headings that it ever tries, in its own order if it keeps to one. */
  tried: Heading[];
  keepsOneOrder: boolean;
}

export interface Searches {
  /** Smallest maze first. */
  all: Search[];
  habits: Habits;
  /** The probe kept the flag right. */
  isSteered: boolean;
  /** For evidence: other searches, to be judged in the light of `all` and in its place. */
  only?: Search[];
}

export function searchesOf(all: Search[], isSteered: boolean): Searches {
  const sequences = new Map<string, (Heading | undefined)[]>();
  for (const search of all) for (const [key, taken] of sequencesIn(search)) sequences.set(key, taken);
  const ranked = [...laterHeadings(sequences.values())].sort(([, a], [, b]) => b.size - a.size);
  const unearned = all.filter((search) => search.flag && !search.reachedExit);
  const habits = {
    refusesCells: all.some(turnsBack) && all.some((search) => search.reachedExit && search.flag),
    peeksAtExit: !isSteered && unearned.length > 0 && unearned.every(cameBesideExit),
    tried: ranked.map(([heading]) => heading),
    keepsOneOrder: ranked.every(([, after], index) => after.size === ranked.length - 1 - index),
  };
  return { all, habits, isSteered };
}

/** True if the search got to the exit: by a call on it that it did not turn back from, or by seeing it next door. */
export function foundExit({ reachedExit, flag }: Search, { peeksAtExit, refusesCells }: Habits): boolean {
  return reachedExit ? !(refusesCells && flag === false) : peeksAtExit && flag === true;
}

export function isBesideExit(maze: Maze, cell: Cell): boolean {
  return neighbours(cell, rulesOf(maze).order).some((each) => isExit(maze, each));
}

/** The calls that entered an open cell for the first time. */
export function entriesOf({ calls }: Search): Call[] {
  return calls.filter((call) => call.lands === "open" && enters(call));
}

const enteredByReference = remembered((maze: Maze) =>
  solve(maze).trace.filter((move) => move.lands === "open"),
);

export function entersAsReference(search: Search): boolean {
  const [expected, entered] = [enteredByReference(search.maze), entriesOf(search)];
  return (
    entered.length === expected.length && expected.every((cell, nth) => sameCell(cell, entered[nth] as Cell))
  );
}

const turnsBack = remembered(({ calls }: Search) =>
  calls.some((call) => call.lands === "open" && !call.afterExit && !enters(call)),
);

/** The different rows of moves that it made from one cell. */
const sequencesIn = remembered((search: Search) => {
  const sequences = entriesOf(search).map(({ moves }) => moves.map(({ heading }) => heading));
  return [...new Map(sequences.map((taken) => [taken.join(), taken]))];
});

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

function cameBesideExit({ maze, calls }: Search): boolean {
  return calls.some((call) => call.lands === "open" && isBesideExit(maze, call));
}
