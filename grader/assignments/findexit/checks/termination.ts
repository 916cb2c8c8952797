import { nameOf } from "#reference/grid";
import { type Call, enters } from "../observe/search.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { printsAfter, searchCheck } from "./search-check.ts";

export const termination = searchCheck({
  *faultsIn(search, traits, _, { parts }) {
    // A search that turned back from the exit has not reached it.
    if (traits.refusesCells && search.flag === false) return;
    const isTooLate = (call: Call): boolean => call.afterExit || (traits.peeksAtExit && call.afterFlag);
    const call = search.calls.find((each) => each.lands === "open" && enters(each) && isTooLate(each));
    if (!call) return;
    const returnsOutcome = parts.findExit && outcomeOf(parts.findExit) === "result";
    yield {
      mistake: returnsOutcome ? "ignores what its calls return" : "explores past the exit",
      message: `After the exit was reached, the search went on and entered ${nameOf(call)}.`,
      cell: call,
      place: call.place,
      parting: { time: call.time },
      isVisible: printsAfter(search, call.time),
    };
  },
});
