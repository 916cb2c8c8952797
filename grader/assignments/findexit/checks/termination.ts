import { nameOf } from "#reference/grid";
import { entriesOf } from "../observe/habits.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { printsAfter, searchCheck } from "./search-check.ts";

export const termination = searchCheck({
  *faultsIn(search, { habits }, { parts }) {
    // A search that turned back from the exit has not reached it.
    if (habits.refusesCells && search.flag === false) return;
    const call = entriesOf(search).find((each) => each.afterExit || (habits.peeksAtExit && each.afterFlag));
    if (!call) return;
    yield {
      ...(parts.findExit && outcomeOf(parts.findExit) === "result"
        ? { kind: "ignores-results", mistake: "ignores what its calls return" }
        : { mistake: "explores past the exit" }),
      message: `After the exit was reached, the search went on and entered ${nameOf(call)}.`,
      cell: call,
      site: call.site,
      isVisible: printsAfter(search, call.time),
    };
  },
});
