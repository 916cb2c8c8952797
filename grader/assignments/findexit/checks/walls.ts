import { nameOf } from "#reference/grid";
import { enters } from "../search.ts";
import type { SearchCheck } from "../search-check.ts";

export const walls: SearchCheck = ({ calls }) => {
  const call = calls.find((each) => each.lands === "wall" && enters(each));
  if (!call) return undefined;
  const [move] = call.moves;
  return move
    ? {
        mistake: "goes on from walls",
        message: `The search went on from the wall at ${nameOf(call)}.`,
        cell: call,
        place: move.place,
      }
    : {
        mistake: "marks walls",
        message: `The search wrote ${call.wrote} over the wall at ${nameOf(call)}.`,
        cell: call,
      };
};
