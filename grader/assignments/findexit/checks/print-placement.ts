import { nameOf } from "#reference/grid";
import type { Habits } from "../habits.ts";
import { type Call, enters } from "../search.ts";
import type { SearchCheck } from "../search-check.ts";

export const printPlacement: SearchCheck = ({ calls, strayPrints, flag }, habits) => {
  const [stray] = strayPrints;
  if (stray)
    return {
      mistake: "prints outside the search",
      message: "FindExit called Print outside any cell of the search.",
      place: stray.place,
    };
  for (const call of calls) {
    const [mistake, message] = misplaced(call, habits, flag !== undefined) ?? [];
    if (mistake && message) return { mistake, message, cell: call, place: call.prints.at(-1)?.place };
  }
  return undefined;
};

function misplaced(
  call: Call,
  habits: Habits,
  ended: boolean,
): [mistake: string, message: string] | undefined {
  const { lands, prints } = call;
  if (prints.length === 0) {
    const owesOne = lands === "open" && enters(call) && (ended || call.moves.length > 0);
    return owesOne ? ["does not print", `Print was not called in the new cell ${nameOf(call)}.`] : undefined;
  }
  const where = (what: string): string => `Print was called ${what} ${nameOf(call)}.`;
  if (lands === "exit") return ["prints at the exit", where("on the exit,")];
  // A search that takes such a cell for a new one prints there too, and pays under walls or visited.
  if (lands === "wall")
    return habits.goesOnFromWalls && enters(call) ? undefined : ["prints on walls", where("on the wall at")];
  if (lands === "visited")
    return habits.expandsAgain ? undefined : ["prints on visited cells", where("on the visited cell")];
  if (prints.length > 1) return ["prints more than once", where(`${prints.length} times in`)];
  if (prints[0]?.isLate) return ["prints on the way back", where("only after the search had moved on from")];
  return call.afterExit && !enters(call)
    ? ["prints after the exit", where("after the exit was found, at")]
    : undefined;
}
