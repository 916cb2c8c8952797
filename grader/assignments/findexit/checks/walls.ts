import { isInPlayArea } from "#reference/findexit/maze";
import { nameOf } from "#reference/grid";
import { enters } from "../observe/search.ts";
import { printsAfter, searchCheck } from "./search-check.ts";

export const walls = searchCheck({
  *faultsIn(search) {
    for (const call of search.calls.filter((each) => each.lands === "wall" && enters(each))) {
      const [move] = call.moves;
      const isVisible = isInPlayArea(search.maze, call) && printsAfter(search, call.time);
      yield {
        ...(move
          ? { mistake: "goes on from walls", message: `The search went on from the wall at ${nameOf(call)}.` }
          : {
              mistake: "marks walls",
              message: `The search wrote ${call.wrote} over the wall at ${nameOf(call)}.`,
            }),
        cell: call,
        site: move?.site,
        isVisible,
      };
      if (isVisible) return;
    }
  },
});
