import { isExit, isWall } from "#reference/findexit/maze";
import { DIRECTION_NAMES, DIRECTIONS, nameOf, step } from "#reference/grid";
import { directionsOf, isInOrder, moveKey } from "../habits.ts";
import { enters } from "../search.ts";
import type { SearchCheck } from "../search-check.ts";

/** A move looks ahead if it is left out here but made from the same cell of another maze of this size. */
export const lookAhead: SearchCheck = ({ maze, calls, flag, reachedExit, raisedIn }, habits) => {
  for (const call of calls.filter((each) => each.lands === "open" && enters(each))) {
    const taken = directionsOf(call);
    if (habits.ordersWellAwayFromExit && !isInOrder(taken)) {
      const message = `At ${nameOf(call)} the search changed its order because it saw the exit next door.`;
      return { mistake: "peeks at the exit", message, cell: call, place: call.moves[0]?.place };
    }
    const skipped = DIRECTIONS.find(
      (each) =>
        !taken.includes(each) &&
        !habits.neglects.has(each) &&
        habits.movesMade.has(moveKey(maze, call, each)),
    );
    if (!call.ranOut || !skipped || habits.strays) continue;
    const cell = step(call, skipped);
    const holds = isWall(maze, cell) ? "a wall" : isExit(maze, cell) ? "the exit" : "already visited";
    const message = `From ${nameOf(call)} the search made no call ${DIRECTION_NAMES[skipped]}, because ${nameOf(cell)} is ${holds}.`;
    return { mistake: "checks neighbours before moving", message, cell, place: call.place };
  }
  if (!habits.peeksAtExit || !flag || reachedExit) return undefined;
  return {
    mistake: "peeks at the exit",
    message: "The search found the exit by looking next door; it never moved there.",
    cell: raisedIn,
  };
};
