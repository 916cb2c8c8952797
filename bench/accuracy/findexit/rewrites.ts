import { after, closing, type Edit, everywhere, type Operators, opening, replace } from "../operator.ts";
import { argumentsOf, calleeOf, callsIn, classBody, nodesIn, usesOf } from "../sites.ts";
import type { Solution } from "../solution.ts";
import { movesOf, searchOf, visitOf } from "./parts.ts";

/** Choices that the handout leaves open. */
export const FINDEXIT_REWRITES: Operators = {
  "loop-over-directions": [4, everywhere(loopOverDirections)],
  "extract-marking": [4, everywhere(extractMarking)],
  "print-before-marking": [4, everywhere(printBeforeMarking)],
  "rename-members": [
    4,
    everywhere((it) => [
      ...usesOf(it, "maxRows").map((use) => replace(use, "height")),
      ...usesOf(it, "maxCols").map((use) => replace(use, "width")),
    ]),
  ],
  "announce-each-call": [
    4,
    everywhere((it) =>
      visitOf(it).map(({ body, row, col }) =>
        opening(body, ` __builtin_printf("Looking at %d %d\\n", ${row}, ${col});`),
      ),
    ),
  ],
};

function loopOverDirections(solution: Solution): Edit[] {
  const moves = movesOf(solution);
  const statements = moves.flatMap(({ parent }) => (parent?.type === "expression_statement" ? parent : []));
  const [first, ...others] = statements;
  const [north] = moves;
  if (
    !north ||
    !first ||
    first.parent?.parts.indexOf(others[2] ?? first) !== (first.parent?.parts.indexOf(first) ?? 0) + 3
  )
    return [];
  const table = moves.map(
    (move) =>
      `{${argumentsOf(move)
        .slice(0, 2)
        .map(({ text }) => text)
        .join(", ")}}`,
  );
  const args = [
    "to[0]",
    "to[1]",
    ...argumentsOf(north)
      .slice(2)
      .map(({ text }) => text),
  ];
  return [
    replace(
      first,
      `const int ways[4][2] = {${table.join(", ")}};\nfor (const auto& to : ways) ${calleeOf(north)}(${args.join(", ")});`,
    ),
    ...others.map((statement) => replace(statement, "")),
  ];
}

function extractMarking(solution: Solution): Edit[] {
  const helper =
    "\nprivate:\n// Drops a crumb and shows it.\nvoid crumb(int a, int b) { maze[a][b] = '*'; Print(); }\n";
  return [
    ...visitOf(solution).map(({ mark, row, col }) => replace(mark, `crumb(${row}, ${col});`)),
    ...callsIn(searchOf(solution), /^Print$/).map((call) => replace(call, "")),
    ...classBody(solution, "Maze").map((body) => closing(body, helper)),
  ];
}

function printBeforeMarking(solution: Solution): Edit[] {
  return visitOf(solution).flatMap(({ mark }) =>
    nodesIn(searchOf(solution), "expression_statement")
      .filter(({ text, start }) => /Print\(/.test(text) && start > mark.start)
      .flatMap((print) => [replace(mark, ""), after(print, ` ${mark.text}`)]),
  );
}
