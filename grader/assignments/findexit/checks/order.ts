import { DIRECTION_NAMES, nameOf, sameCell } from "#reference/grid";
import { directionsOf, isInOrder } from "../habits.ts";
import type { SearchCheck } from "../search-check.ts";

export const order: SearchCheck = ({ calls }, habits) => {
  // An order that only changes beside the exit comes of looking ahead.
  if (habits.ordersWellAwayFromExit) return undefined;
  const call = calls.find((each) => each.lands === "open" && !isInOrder(directionsOf(each)));
  if (!call) return undefined;
  const taken = directionsOf(call);
  const index = taken.findIndex((_, last) => !isInOrder(taken.slice(0, last + 1)));
  const [before, direction, move] = [taken[index - 1], taken[index], call.moves[index] ?? call];
  const at = { cell: move, place: move.place };
  if (!direction || !before) {
    const message = sameCell(call, move)
      ? `At ${nameOf(call)} the search called itself on the same cell.`
      : `From ${nameOf(call)} the search jumped to ${nameOf(move)}, which is not north, east, south or west of it.`;
    return { ...at, mistake: "moves to a cell that is no neighbour", message };
  }
  const used = (habits.strays || !habits.fullOrder || isInOrder(habits.fullOrder) ? taken : habits.fullOrder)
    .slice(0, 8)
    .map((each) => each ?? "?")
    .join(", ");
  const went = taken.slice(0, index).includes(direction)
    ? `${DIRECTION_NAMES[direction]} twice`
    : `${DIRECTION_NAMES[before]} before ${DIRECTION_NAMES[direction]}`;
  return {
    ...at,
    mistake: `went ${used}`,
    message: `Went ${went} from ${nameOf(call)}: the order used is ${used}, not N, E, S, W.`,
  };
};
