import { isExit, isWall, type Maze, rulesOf, sizeOf } from "#reference/findexit/maze";
import {
  type Cell,
  HEADINGS,
  type Heading,
  headingName,
  keyOf,
  nameOf,
  sameCell,
  step,
} from "#reference/grid";
import { entriesOf } from "../observe/habits.ts";
import type { Call, Search } from "../observe/search.ts";
import { remembered } from "../remembered.ts";
import { firstOutOfOrder, keepsOrderAwayFromExit } from "./order.ts";
import { type Context, type SearchFault, searchCheck } from "./search-check.ts";

const PEEKS = { kind: "peeks-at-exit", mistake: "peeks at the exit", isVisible: false } as const;

export const lookAhead = searchCheck({
  *faultsIn(search, context) {
    const { maze, flag, reachedExit, raisedIn } = search;
    for (const call of entriesOf(search)) {
      if (firstOutOfOrder(call, maze) >= 0 && keepsOrderAwayFromExit(context().all)) {
        const message = `At ${nameOf(call)} the search changed its order because it saw the exit next door.`;
        return yield { ...PEEKS, message, cell: call, site: call.moves[0]?.site };
      }
      const fault = skippedBy(call, search, context);
      if (fault) return yield fault;
    }
    if (flag && !reachedExit && context().habits.peeksAtExit) {
      const message = "The search found the exit by looking next door; it never moved there.";
      yield { ...PEEKS, message, cell: raisedIn };
    }
  },
  // Output cannot show look-ahead.
  unfollowed: (_, doubt) => [doubt],
});

/** A move looks ahead if it is left out here, but made from the same cell of another maze of this size. */
function skippedBy(call: Call, { maze, calls }: Search, context: Context): SearchFault | undefined {
  if (!call.ranOut || call.moves.length >= rulesOf(maze).order.length) return undefined;
  const { all, habits } = context();
  const order = habits.keepsOneOrder ? habits.tried : rulesOf(maze).order;
  const taken = call.moves.map((move) => move.heading);
  // A move that went astray may be the one that seems left out.
  if (taken.includes(undefined) || new Set(taken).size < taken.length) return undefined;
  const { siteOf, neglected } = movesIn(all);
  const skipped = order.find(
    (each) => !taken.includes(each) && !neglected.has(each) && siteOf.has(moveKey(maze, call, each)),
  );
  if (!skipped) return undefined;
  const cell = step(call, skipped);
  const time =
    call.moves.find(({ heading }) => heading && order.indexOf(heading) > order.indexOf(skipped))?.time ??
    call.returnsAt;
  const wasVisited = calls.some((each) => each.time < time && sameCell(each, cell));
  const holds = isWall(maze, cell)
    ? "a wall"
    : isExit(maze, cell)
      ? "the exit"
      : wasVisited && "already visited";
  if (!holds) return undefined;
  return {
    mistake: "checks neighbours before moving",
    message: `From ${nameOf(call)} the search made no call ${headingName(skipped)}, because ${nameOf(cell)} is ${holds}.`,
    cell,
    site: siteOf.get(moveKey(maze, call, skipped)),
    isVisible: false,
  };
}

/** Where each move that was ever made stands, and the headings in which an open cell was never entered. */
const movesIn = remembered((all: Search[]) => {
  const [siteOf, neglected] = [new Map<number, number>(), new Set<Heading>()];
  for (const search of all) {
    const { maze, calls } = search;
    const isUntouched = (cell: Cell): boolean =>
      !isWall(maze, cell) && !isExit(maze, cell) && !calls.some((call) => sameCell(call, cell));
    for (const call of entriesOf(search)) {
      for (const heading of rulesOf(maze).order) {
        const move = call.moves.find((each) => each.heading === heading);
        if (move) siteOf.set(moveKey(maze, call, heading), move.site);
        else if (call.ranOut && isUntouched(step(call, heading))) neglected.add(heading);
      }
    }
  }
  return { siteOf, neglected };
});

/** The same for one move from one cell in all mazes of one size, whatever they hold. */
function moveKey(maze: Maze, from: Cell, heading: Heading): number {
  const { height, width } = sizeOf(maze);
  return ((keyOf(from) * 64 + height) * 64 + width) * HEADINGS.length + HEADINGS.indexOf(heading);
}
