import { crashed } from "#grader/sandbox/protocol";
import { type Maze, rulesOf } from "#reference/findexit/maze";
import { type Landing, landing } from "#reference/findexit/solve";
import { type Cell, type Heading, headingTo, keyOf, sameCell } from "#reference/grid";
import { type Event, eventsOf } from "../probe/events.ts";
import type { Trial } from "../probe/prober.ts";
import { jobFor, type Layout, type Task } from "../probe/task.ts";

/** One call of the student's search. */
export interface Call extends Cell {
  /** Counts the events of the search. */
  time: number;
  returnsAt: number;
  lands: Landing;
  /** From its caller's cell; undefined if the two do not touch. */
  heading?: Heading;
  /** The index, in `sites`, of where the call stands in the source. */
  site: number;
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
  /** It returned, and neither the exit, a raised flag nor an exception gave it a reason to stop early. */
  ranOut: boolean;
}

/** A mark or a print. */
export interface Effect {
  time: number;
  /** The most calls of one function that were running at once. */
  nesting: number;
  /** The call that was running. */
  during?: Call;
}

export interface Print extends Effect {
  site: number;
}

export interface Change extends Effect, Cell {
  symbol: string;
}

/** What the student's search did on one maze. */
export interface Search {
  maze: Maze;
  /** In the order they began. */
  calls: Call[];
  changes: Change[];
  prints: Print[];
  reachedExit: boolean;
  /** The call in which the flag was first seen raised. */
  raisedIn?: Call;
  ending: "returned" | "endless" | "crashed";
  /** The flag after it returned, if it has one. */
  flag?: boolean;
  /** What the program printed. It is only kept of the whole program. */
  output: string;
}

/** A call that only finds out where it is has not entered its cell. */
export function enters(call: Call): boolean {
  return call.wrote !== undefined || call.moves.length > 0;
}

export function searchTrial(maze: Maze, layout: Layout, task: Task): Trial<Search> {
  const hasRoot = task.from !== undefined || layout.mover.function === 0;
  return {
    job: jobFor(maze, layout, task),
    shares: task.part === "whole" ? undefined : { maze, reading: `search ${hasRoot} ${layout.mainCatches}` },
    read(run) {
      const events = eventsOf(run);
      if (events.length === 0 && task.part !== "whole") return undefined;
      const search = searchOf(
        maze,
        hasRoot ? events : withRoot(events, rulesOf(maze).start),
        layout.mainCatches,
      );
      if (task.part === "whole") search.output = run.output;
      if (task.part === "whole" && crashed(run)) search.ending = "crashed";
      return search;
    },
  };
}

function searchOf(maze: Maze, events: Event[], mainCatches: boolean): Search {
  const search: Search = {
    maze,
    calls: [],
    changes: [],
    prints: [],
    reachedExit: false,
    raisedIn: undefined,
    ending: "crashed",
    flag: undefined,
    output: "",
  };
  const entered = new Set<number>();
  let current: Call | undefined;
  // A solution that looks ahead may mark and print a cell just before it calls on it.
  let ahead: { change: Change; prints: Print[] } | undefined;
  let raised = false;
  for (let time = 0; time < events.length; time++) {
    const { kind, row, col, value, flag, nesting } = events[time] as Event;
    if (flag === 1 && !raised) search.raisedIn = current;
    raised ||= flag === 1;
    if (kind === "call") {
      const cell = { row, col };
      if (current) entered.add(keyOf(current));
      const call: Call = {
        row,
        col,
        time,
        returnsAt: Number.POSITIVE_INFINITY,
        lands: landing(maze, cell, entered),
        heading: current && headingTo(current, cell),
        site: value,
        caller: current,
        moves: [],
        prints: [],
        wrote: undefined,
        afterExit: search.reachedExit,
        afterFlag: flag === 1,
        ranOut: false,
      };
      if (ahead && sameCell(ahead.change, call)) {
        current?.prints.splice(-ahead.prints.length, ahead.prints.length);
        for (const effect of [ahead.change, ...ahead.prints]) Object.assign(effect, { time, during: call });
        Object.assign(call, { prints: ahead.prints, wrote: ahead.change.symbol });
        entered.add(keyOf(call));
      }
      current?.moves.push(call);
      search.calls.push(call);
      search.reachedExit ||= call.lands === "exit" && (!current || current.lands === "open");
      current = call;
      ahead = undefined;
    } else if (kind === "return" && current) {
      current.returnsAt = time;
      current.ranOut = !search.reachedExit && flag !== 1 && value === 0;
      current = current.caller;
      ahead = undefined;
    } else if (kind === "print") {
      const print = { time, nesting, during: current, site: value };
      search.prints.push(print);
      current?.prints.push(print);
      ahead?.prints.push(print);
    } else if (kind === "change") {
      const change = { time, nesting, during: current, row, col, symbol: String.fromCharCode(value & 255) };
      search.changes.push(change);
      if (current && sameCell(current, change)) {
        current.wrote ??= change.symbol;
        entered.add(keyOf(current));
      } else ahead = { change, prints: [] };
    } else if (kind === "end" && (value === 0 || mainCatches))
      Object.assign(search, { ending: "returned", flag: flag < 0 ? undefined : flag === 1 });
    else if (kind === "endless") search.ending = "endless";
  }
  return search;
}

/** A FindExit may deal with the start itself, and call its helper for the other cells only. */
function withRoot(events: Event[], start: Cell): Event[] {
  const first = events.find((event) => event.kind === "call");
  if (!first || !headingTo(start, first)) return events;
  const root: Event = { kind: "call", ...start, value: 0, flag: 0, nesting: 0 };
  const last = events.at(-1);
  return last?.kind === "end"
    ? [root, ...events.slice(0, -1), { ...last, kind: "return" }, last]
    : [root, ...events];
}
