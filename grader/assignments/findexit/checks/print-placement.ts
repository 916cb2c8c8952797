import { solve } from "#reference/findexit/solve";
import { nameOf } from "#reference/grid";
import { Doubt, ifSeen } from "../../../judging/check.ts";
import { type Call, enters, type Search } from "../observe/search.ts";
import { atDeed, inCall, printsRightGrids, provedByOutput, searchCheck } from "./search-check.ts";

export const printPlacement = searchCheck({
  *faultsIn(search, _, { provided }, seen) {
    const { name } = provided.print;
    // A search that shows the right grids by its own code prints where it should.
    if (search.prints.length === 0 && (printsRightGrids(seen) || !seen.parts.print)) return;
    const stray = search.prints.find((print) => !print.during);
    if (stray) {
      const message = `${provided.findExit.name} called ${name} outside any cell of the search.`;
      yield {
        mistake: "prints outside the search",
        message,
        place: stray.place,
        parting: atDeed(stray),
        isVisible: true,
      };
    }
    const told = new Set<string>();
    for (const call of search.calls) {
      const [mistake, how] = misplaced(call, search) ?? [];
      if (!mistake || told.has(mistake)) continue;
      told.add(mistake);
      const print = call.prints.at(-1);
      const parting = print && call.prints.length > 1 ? atDeed(print) : inCall(call);
      yield {
        mistake,
        message: `${name} was ${how} ${nameOf(call)}.`,
        cell: call,
        place: print?.place,
        parting,
        isVisible: true,
      };
    }
  },

  *besides(seen) {
    if (!seen.parts.print && !printsRightGrids(seen))
      yield new Doubt("The grader found no function that prints the maze.");
  },

  *unfollowed(seen, doubt, { provided }) {
    yield* provedByOutput(seen, doubt);
    if (!printsRightGrids(seen) || ifSeen(seen.descent)?.kind !== "loop") return;
    for (const { maze, prints } of ifSeen(seen.flags)?.all ?? []) {
      const cells = solve(maze).trace.filter((move) => move.lands === "open").length;
      if (prints.length <= cells) continue;
      const message = `${provided.print.name} was called ${prints.length} times for ${cells} new cells.`;
      return yield {
        mistake: "prints too often",
        message,
        ...prints[0]?.place,
        on: { maze, seenIn: "program" },
      };
    }
  },
});

function misplaced(call: Call, { ending }: Search): [mistake: string, how: string] | undefined {
  const { lands, prints, moves } = call;
  const [print] = prints;
  if (!print) {
    const owesOne = lands === "open" && enters(call) && (ending === "returned" || moves.length > 0);
    return owesOne ? ["does not print", "not called in the new cell"] : undefined;
  }
  if (lands === "exit") return ["prints at the exit", "called on the exit,"];
  if (lands === "wall")
    return [enters(call) ? "prints on walls that it enters" : "prints on walls", "called on the wall at"];
  if (lands === "visited") return ["prints on visited cells", "called on the visited cell"];
  if (prints.length > 1) return ["prints more than once", `called ${prints.length} times in`];
  if (moves.some((move) => move.time < print.time))
    return ["prints on the way back", "called only after the search had moved on from"];
  return call.afterExit && !enters(call)
    ? ["prints after the exit", "called after the exit was found, at"]
    : undefined;
}
