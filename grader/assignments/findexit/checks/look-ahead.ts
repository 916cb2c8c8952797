import { isExit, isWall, rulesOf } from "#reference/findexit/maze";
import { headingName, nameOf, sameCell, step } from "#reference/grid";
import { type Call, enters, type Search } from "../observe/search.ts";
import { firstOutOfOrder, moveKey, type SearchTraits } from "../observe/traits.ts";
import { type SearchFault, searchCheck } from "./search-check.ts";

export const lookAhead = searchCheck({
  *faultsIn(search, traits) {
    for (const call of search.calls.filter((each) => each.lands === "open" && enters(each))) {
      const fault = reorderedBy(call, search, traits) ?? skippedBy(call, search, traits);
      if (fault) return yield fault;
    }
    const { flag, reachedExit, raisedIn } = search;
    if (traits.peeksAtExit && flag && !reachedExit) {
      yield {
        mistake: "peeks at the exit",
        message: "The search found the exit by looking next door; it never moved there.",
        cell: raisedIn,
        parting: { time: raisedIn?.returnsAt ?? 0, from: raisedIn },
        isVisible: false,
      };
    }
  },
  // Output cannot show look-ahead.
  unfollowed: (_, doubt) => [doubt],
});

function reorderedBy(call: Call, { maze }: Search, traits: SearchTraits): SearchFault | undefined {
  const [first] = call.moves;
  if (!traits.ordersWellAwayFromExit || !first || firstOutOfOrder(call, maze) < 0) return undefined;
  return {
    mistake: "peeks at the exit",
    message: `At ${nameOf(call)} the search changed its order because it saw the exit next door.`,
    cell: call,
    place: first.place,
    parting: { time: first.time, from: call },
    isVisible: false,
  };
}

/** A move looks ahead if it is left out here, but made from the same cell of another maze of this size. */
function skippedBy(call: Call, { maze, calls }: Search, traits: SearchTraits): SearchFault | undefined {
  const taken = call.moves.map((move) => move.heading);
  // A move that went astray may be the one that seems left out.
  if (!call.ranOut || taken.includes(undefined) || new Set(taken).size < taken.length) return undefined;
  const order = traits.keepsOneOrder ? traits.tried : rulesOf(maze).order;
  const skipped = order.find(
    (each) =>
      !taken.includes(each) && !traits.neglects.has(each) && traits.movesMade.has(moveKey(maze, call, each)),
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
    place: call.moves[0]?.place ?? call.place,
    parting: { time, from: call, to: cell },
    isVisible: false,
  };
}
