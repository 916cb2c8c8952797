import type { Place } from "#grader/source/source";
import { type Maze, START } from "#reference/findexit/maze";
import { type Landing, landing } from "#reference/findexit/solve";
import { type Cell, keyOf, sameCell } from "#reference/grid";
import type { Event } from "./events.ts";

/** One call of the student's search. */
export interface Call extends Cell {
  lands: Landing;
  /** Where the call stands in the source. */
  place?: Place;
  caller?: Call;
  /** The calls that it made. */
  moves: Call[];
  prints: Print[];
  /** What it, or its caller just before it, wrote on its cell. */
  wrote?: string;
  /** The exit had been reached before it began. */
  afterExit: boolean;
  /** The flag was raised when it began. */
  afterFlag: boolean;
  /** It returned, and neither the exit nor a raised flag gave it a reason to stop early. */
  ranOut: boolean;
}

export interface Print {
  place?: Place;
  /** The call had already made a move. */
  isLate: boolean;
}

export interface Change extends Cell {
  symbol: string;
  /** The call that was running. */
  during?: Call;
}

/** What the student's search did on one maze. */
export interface Search {
  maze: Maze;
  /** In the order they began. */
  calls: Call[];
  changes: Change[];
  /** Prints outside any call, from a FindExit that wraps a helper. */
  strayPrints: Print[];
  reachedExit: boolean;
  /** The call in which the flag was first seen raised. */
  raisedIn?: Call;
  /** The flag afterwards; undefined if the search crashed or never ended. */
  flag?: boolean;
}

/** A call that only finds out where it is has not entered its cell. */
export function enters(call: Call): boolean {
  return call.wrote !== undefined || call.moves.length > 0;
}

export function searchOf(maze: Maze, events: Event[], sites: (Place | undefined)[]): Search {
  const search: Search = { maze, calls: [], changes: [], strayPrints: [], reachedExit: false };
  const entered = new Set<number>();
  let current: Call | undefined;
  // A solution that looks ahead may mark and print a cell just before it calls on it.
  let ahead: { change: Change; prints: Print[] } | undefined;
  let raised = false;
  for (const event of withRoot(events)) {
    if (event.flag && !raised) search.raisedIn = current;
    raised ||= event.flag === 1;
    if (event.kind === "call") {
      if (current) entered.add(keyOf(current));
      const prepared = ahead && sameCell(ahead.change, event) ? ahead : undefined;
      const call: Call = {
        row: event.row,
        col: event.col,
        lands: landing(maze, event, entered),
        place: sites[event.value],
        caller: current,
        moves: [],
        prints: prepared?.prints.map((print) => ({ ...print, isLate: false })) ?? [],
        wrote: prepared?.change.symbol,
        afterExit: search.reachedExit,
        afterFlag: event.flag === 1,
        ranOut: false,
      };
      if (prepared) {
        prepared.change.during = call;
        (current?.prints ?? search.strayPrints).splice(-prepared.prints.length, prepared.prints.length);
        entered.add(keyOf(call));
      }
      current?.moves.push(call);
      search.calls.push(call);
      search.reachedExit ||= call.lands === "exit" && (!current || current.lands === "open");
      [current, ahead] = [call, undefined];
    } else if (event.kind === "return" && current) {
      current.ranOut = !search.reachedExit && !event.flag;
      [current, ahead] = [current.caller, undefined];
    } else if (event.kind === "print") {
      const print = { place: sites[event.value], isLate: !!current?.moves.length };
      (current?.prints ?? search.strayPrints).push(print);
      ahead?.prints.push(print);
    } else if (event.kind === "change") {
      const change = {
        row: event.row,
        col: event.col,
        symbol: String.fromCharCode(event.value & 255),
        during: current,
      };
      search.changes.push(change);
      if (current && sameCell(current, change)) {
        current.wrote ??= change.symbol;
        entered.add(keyOf(current));
      } else ahead = { change, prints: [] };
    } else if (event.kind === "end") search.flag = event.flag === 1;
  }
  return search;
}

/** A FindExit may deal with the start itself, and call its helper for the other cells only. */
function withRoot(events: Event[]): Event[] {
  const first = events.find((event) => event.kind === "call");
  if (!first || sameCell(first, START)) return events;
  const root: Event = { kind: "call", ...START, value: 0, flag: 0 };
  const last = events.at(-1);
  return last?.kind === "end"
    ? [root, ...events.slice(0, -1), { ...last, kind: "return" }, last]
    : [root, ...events];
}
