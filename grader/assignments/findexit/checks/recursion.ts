import { ifSeen } from "#grader/judging/check";
import { isWall, rulesOf } from "#reference/findexit/maze";
import { headingName, keyOf, nameOf, step } from "#reference/grid";
import { foundExit } from "../observe/habits.ts";
import { enters } from "../observe/search.ts";
import { printsRightGrids, provedByOutput, searchCheck } from "./search-check.ts";

export const recursion = searchCheck({
  // Before the search gives up, it must have been everywhere.
  *faultsIn(search, context) {
    if (search.ending !== "returned" || search.reachedExit) return;
    const entered = search.calls.filter(
      (call) => call.lands === "open" && (enters(call) || call.prints.length > 0),
    );
    const reached = new Set(entered.map(keyOf));
    for (const call of entered.filter((each) => each.ranOut)) {
      const missed = rulesOf(search.maze).order.find(
        (each) => !isWall(search.maze, step(call, each)) && !reached.has(keyOf(step(call, each))),
      );
      if (!missed) continue;
      const { habits } = context();
      if (foundExit(search, habits)) return;
      const cell = step(call, missed);
      const never = habits.tried.includes(missed)
        ? ""
        : ` It never tries ${headingName(missed)}, from any cell.`;
      return yield {
        kind: "unexplored",
        mistake: "gives up with cells unexplored",
        message: `The search gave up without exploring ${nameOf(cell)}, which lies ${headingName(missed)} of ${nameOf(call)}.${never}`,
        cell,
        isVisible: true,
      };
    }
  },

  *unfollowed(seen, doubt) {
    const { findExit } = seen.parts;
    const { kind, maze } = ifSeen(seen.descent) ?? {};
    if (kind === "loop") {
      const message = `${findExit?.name} moves from cell to cell without recursion: no call of its own makes the moves.`;
      yield { mistake: "no recursion", message, ...findExit?.place };
    } else if (kind === "stuck" && !printsRightGrids(seen)) {
      const on = maze && ({ maze, seenIn: "program" } as const);
      yield { mistake: "never moves", message: "The search never leaves the start.", ...findExit?.place, on };
    } else if (kind) yield* provedByOutput(seen, doubt);
    else yield doubt;
  },
});
