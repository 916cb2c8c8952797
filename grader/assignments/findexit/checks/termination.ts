import { nameOf } from "#reference/grid";
import { type Call, enters } from "../search.ts";
import type { SearchCheck } from "../search-check.ts";

export const termination: SearchCheck = (search, habits) => {
  // A search that turned back from the exit has not reached it, and recursion pays for that.
  if (habits.refusesCells && search.flag === false) return undefined;
  const isTooLate = (call: Call): boolean => call.afterExit || (habits.peeksAtExit && call.afterFlag);
  const call = search.calls.find((each) => each.lands === "open" && enters(each) && isTooLate(each));
  if (!call) return undefined;
  const message = `After the exit was reached, the search went on and entered ${nameOf(call)}.`;
  return { mistake: "explores past the exit", message, cell: call, place: call.place };
};
