import { isWall } from "#reference/findexit/maze";
import { DIRECTION_NAMES, DIRECTIONS, keyOf, nameOf, step } from "#reference/grid";
import { foundExit } from "../habits.ts";
import { enters } from "../search.ts";
import type { SearchCheck } from "../search-check.ts";

/** Before the search gives up, it must have been everywhere. */
export const recursion: SearchCheck = (search, habits) => {
  if (search.flag === undefined || foundExit(search, habits)) return undefined;
  // Cells that a wrong move or a misplaced crumb cut off are paid for under order and visited.
  if (habits.strays || habits.marksElsewhere) return undefined;
  const entered = search.calls.filter(
    (call) => call.lands === "open" && (enters(call) || call.prints.length > 0),
  );
  const reached = new Set(entered.map(keyOf));
  for (const call of entered.filter((each) => each.ranOut)) {
    const missed = DIRECTIONS.find(
      (each) => !isWall(search.maze, step(call, each)) && !reached.has(keyOf(step(call, each))),
    );
    if (!missed) continue;
    const cell = step(call, missed);
    const message = `The search gave up without exploring ${nameOf(cell)}, which lies ${DIRECTION_NAMES[missed]} of ${nameOf(call)}.`;
    return { mistake: "gives up with cells unexplored", message, cell };
  }
  return undefined;
};
