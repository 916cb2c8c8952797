import type { Syntax } from "#grader/source/syntax";
import { argumentsOf, calleeOf, callsIn, nodesIn, sidesOf } from "../sites.ts";
import type { Definition, Solution } from "../solution.ts";

export function driverOf({ definitions }: Solution): Definition[] {
  return definitions.filter(({ source }) => source.name === "proj5.cpp");
}

/** FindExit and its helpers. */
export function searchOf({ definitions }: Solution): Definition[] {
  return definitions.filter(({ source, name }) => source.name === "maze.cpp" && !/^(Maze|Print)$/.test(name));
}

/** The function that enters a cell, with the statement that marks it and its names for the cell. */
export function visitOf(
  solution: Solution,
): { body: Syntax; mark: Syntax; row: string; col: string; cell: string }[] {
  return searchOf(solution).flatMap((definition) => {
    const [row = "", col = ""] = definition.parameters.map(({ name }) => name);
    return nodesIn([definition], "assignment_expression")
      .filter((node) => sidesOf(node).some(({ right }) => /^('\*'|kCrumb)$/.test(right.text)))
      .flatMap(({ parent }) => parent ?? [])
      .map((mark) => ({ body: definition.body, mark, row, col, cell: `maze[${row}][${col}]` }));
  });
}

/** The calls that step to a neighbour, where their arguments alone say to which: north, east, south, west. */
export function movesOf(solution: Solution): Syntax[] {
  const calls = callsIn(searchOf(solution), /./).filter((call) =>
    /\b1\b/.test(call.field("arguments")?.text ?? ""),
  );
  return calls.length === 4 ? calls : [];
}

/** The calls that enter another cell, whose row and column are their first two arguments. */
export function entriesOf(solution: Solution): { call: Syntax; cell: string }[] {
  const visitor = searchOf(solution).find(({ body }) =>
    visitOf(solution).some((visit) => visit.body === body),
  );
  const isWrapper = (call: Syntax): boolean =>
    calleeOf(call) !== "FindExit" && /::FindExit/.test(call.closest("function_definition")?.text ?? "");
  return callsIn(searchOf(solution), new RegExp(`^${visitor?.name}$`))
    .filter((call) => !isWrapper(call) && call.all("update_expression").length === 0)
    .map((call) => {
      const [row, col] = argumentsOf(call);
      return { call, cell: `maze[${row?.text}][${col?.text}]` };
    });
}
