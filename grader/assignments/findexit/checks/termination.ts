import { nameOf } from "#reference/grid";
import { entriesOf } from "../observe/habits.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { printsAfter, searchCheck } from "./search-check.ts";

export const termination = searchCheck({
  *faultsIn(search, context) {
    const late = entriesOf(search).filter(({ afterExit, afterFlag }) => afterExit || afterFlag);
    if (late.length === 0) return;
    const { habits, seen } = context();
    // A search that turned back from the exit has not reached it.
    if (habits.refusesCells && search.flag === false) return;
    const call = late.find(({ afterExit }) => afterExit || habits.peeksAtExit);
    if (!call) return;
    yield {
      ...(seen.parts.findExit && outcomeOf(seen.parts.findExit) === "result"
        ? { kind: "ignores-results", mistake: "ignores what its calls return" }
        : { mistake: "explores past the exit" }),
      message: `After the exit was reached, the search went on and entered ${nameOf(call)}.`,
      cell: call,
      site: call.site,
      isVisible: printsAfter(search, call.time),
    };
  },
});
