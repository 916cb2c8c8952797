import { isExit, isWall, rulesOf } from "#reference/findexit/maze";
import { nameOf, sameCell } from "#reference/grid";
import { entriesOf } from "../observe/habits.ts";
import type { Call } from "../observe/search.ts";
import { printsAfter, printsRightGrids, searchCheck } from "./search-check.ts";

export const visited = searchCheck({
  *faultsIn(search, context) {
    const { maze, calls, changes } = search;
    const { visited: crumb, open } = rulesOf(maze).symbols;
    const misplaced = changes.find((change) => change.during && !sameCell(change.during, change));
    const wrong = changes.find((each) => each.symbol !== crumb && !isWall(maze, each) && !isExit(maze, each));
    const change = misplaced ?? wrong;
    if (change) {
      const [mistake, did] = misplaced?.during
        ? ["marks another cell", `marked ${nameOf(change)} while it was at ${nameOf(misplaced.during)}`]
        : change.symbol === open
          ? ["erases crumbs", `took the ${crumb} off ${nameOf(change)} again; a visited cell stays marked`]
          : [
              "marks with another symbol",
              `marked ${nameOf(change)} with "${change.symbol}", not with ${crumb}`,
            ];
      const isVisible = printsAfter(search, change.time);
      yield {
        kind: misplaced && "misplaced-mark",
        mistake,
        message: `The search ${did}.`,
        cell: change,
        isVisible,
      };
    }

    const unmarked = entriesOf(search).find((call) => !changes.some((each) => sameCell(each, call)));
    const hasEnded = (call: Call): boolean =>
      call.returnsAt < Number.POSITIVE_INFINITY || search.ending === "endless";
    // Crumbs that the real program shows are there, even if they are kept outside the array.
    if (unmarked && hasEnded(unmarked) && !printsRightGrids(context().seen)) {
      const message = `The search entered ${nameOf(unmarked)} and did not mark it with ${crumb}.`;
      const isVisible = printsAfter(search, unmarked.moves[0]?.time ?? unmarked.time);
      yield { mistake: "does not mark", message, cell: unmarked, isVisible };
    }

    const again = calls.find((call) => call.lands === "visited" && call.moves.length > 0);
    if (again) {
      yield {
        kind: "explores-again",
        mistake: "explores cells again",
        message: `The search came back to ${nameOf(again)} and explored from it again.`,
        cell: again,
        site: again.moves[0]?.site,
        isVisible: true,
      };
    }
  },
});
