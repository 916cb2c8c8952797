import { Doubt, ifSeen } from "#grader/judging/check";
import { solve } from "#reference/findexit/solve";
import { nameOf } from "#reference/grid";
import { type Call, enters, type Search } from "../observe/search.ts";
import type { Kind } from "../payments.ts";
import { neverPrints } from "./print-output.ts";
import { printsRightGrids, provedByOutput, type Seen, searchCheck } from "./search-check.ts";

export const printPlacement = searchCheck({
  *faultsIn(search, context) {
    const stray = search.prints.find((print) => !print.during);
    if (!stray && !search.calls.some((call) => misplaced(call, search))) return;
    const { seen, edition } = context();
    const { provided } = edition;
    const { name } = provided.print;
    // A search that shows the right grids by its own code prints where it should.
    if (search.prints.length === 0 && (printsRightGrids(seen) || mayPrintUnseen(seen))) return;
    if (stray) {
      const message = `${provided.findExit.name} called ${name} outside any cell of the search.`;
      yield {
        mistake: "prints outside the search",
        message,
        site: stray.site,
        isVisible: true,
      };
    }
    const told = new Set<string>();
    for (const call of search.calls) {
      const [mistake, how, kind] = misplaced(call, search) ?? [];
      if (!mistake || told.has(mistake)) continue;
      told.add(mistake);
      yield {
        kind,
        mistake,
        message: `${name} was ${how} ${nameOf(call)}.`,
        cell: call,
        site: call.prints.at(-1)?.site,
        isVisible: true,
      };
    }
  },

  *besides(seen) {
    if (mayPrintUnseen(seen) && !printsRightGrids(seen))
      yield new Doubt("The grader found no function that prints the maze.");
  },

  *unfollowed(seen, doubt, { provided }) {
    yield* provedByOutput(seen, doubt);
    if (!printsRightGrids(seen)) return;
    for (const { maze, prints } of ifSeen(seen.flags)?.all ?? []) {
      const cells = solve(maze).trace.filter((move) => move.lands === "open").length;
      if (prints.length <= cells) continue;
      const message = `${provided.print.name} was called ${prints.length} times for ${cells} new cells.`;
      return yield {
        mistake: "prints too often",
        message,
        ...ifSeen(seen.sites)?.[prints[0]?.site ?? 0],
        on: { maze, seenIn: "program" },
      };
    }
  },
});

function mayPrintUnseen({ parts, program }: Seen): boolean {
  return !parts.print && !neverPrints(parts, program);
}

function misplaced(call: Call, { ending }: Search): [mistake: string, how: string, kind?: Kind] | undefined {
  const { lands, prints, moves } = call;
  const [print] = prints;
  if (!print) {
    const owesOne = lands === "open" && enters(call) && (ending === "returned" || moves.length > 0);
    return owesOne ? ["does not print", "not called in the new cell"] : undefined;
  }
  if (lands === "exit") return ["prints at the exit", "called on the exit,"];
  if (lands === "wall")
    return enters(call)
      ? ["prints on walls that it enters", "called on the wall at", "prints-in-entered-wall"]
      : ["prints on walls", "called on the wall at"];
  if (lands === "visited")
    return ["prints on visited cells", "called on the visited cell", "prints-on-visited"];
  if (prints.length > 1) return ["prints more than once", `called ${prints.length} times in`];
  if (moves.some((move) => move.time < print.time))
    return ["prints on the way back", "called only after the search had moved on from"];
  return call.afterExit && !enters(call)
    ? ["prints after the exit", "called after the exit was found, at"]
    : undefined;
}
