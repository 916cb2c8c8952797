import type { Syntax } from "#grader/source/syntax";
import {
  after,
  before,
  closing,
  type Edit,
  exchange,
  type Operators,
  opening,
  replace,
  settling,
} from "../operator.ts";
import { callsIn, named, nodesIn, pairsOf } from "../sites.ts";
import type { Solution } from "../solution.ts";
import { entriesOf, movesOf, searchOf, visitOf } from "./parts.ts";

export const SEARCH_MISTAKES: Operators = {
  "swap-moves": [
    12,
    settling("order", (it) => [...pairsOf(movesOf(it)).map(([a, b]) => exchange(a, b)), ...swapSteps(it)]),
  ],
  "drop-move": [10, settling("recursion", (it) => movesOf(it).map((move) => [replace(move, "false")]))],
  "look-ahead": [14, settling("look-ahead", lookAhead)],
  "drop-print": [4, settling("print-placement", (it) => prints(it).map((call) => [replace(call, "")]))],
  "add-print": [12, settling("print-placement", addPrint)],
  "drop-mark": [4, settling("visited", (it) => visitOf(it).map(({ mark }) => [replace(mark, ";")]))],
  "other-mark": [
    4,
    settling("visited", (it) => visitOf(it).map(({ mark, cell }) => [replace(mark, `${cell} = '.';`)])),
  ],
  "erase-mark": [6, settling("visited", eraseMark)],
  "enter-walls": [10, settling("walls", enterWalls)],
  "ignore-flag": [8, settling("termination", ignoreFlag)],
  "fix-flag": [8, settling("found-flag", fixFlag)],
  "add-return-or-break": [
    6,
    settling("other.no-return-break", (it) =>
      named(it, /^FindExit$/).flatMap(({ body }) =>
        ["return;", "do { break; } while (false);"].map((text) => [closing(body, `${text}\n`)]),
      ),
    ),
  ],
};

function prints(solution: Solution): Syntax[] {
  return callsIn(searchOf(solution), /^Print$/);
}

/** Exchanges two directions in a pair of tables of steps. */
function swapSteps({ sources }: Solution): Edit[][] {
  const [rows = [], cols = []] = sources
    .flatMap(({ root }) => root.all("initializer_list"))
    .filter(({ parts }) => parts.length === 4)
    .map(({ parts }) => pairsOf(parts).map(([a, b]) => exchange(a, b)));
  return rows.map((edits, index) => [...edits, ...(cols[index] ?? [])]);
}

function lookAhead(solution: Solution): Edit[][] {
  return ["'X'", "'*'"].flatMap((symbol) => {
    const guards = entriesOf(solution).map(({ call, cell }) =>
      call.parent?.type === "expression_statement"
        ? replace(call.parent, `{ if (${cell} != ${symbol}) ${call.text}; }`)
        : replace(call, `(${cell} != ${symbol} && ${call.text})`),
    );
    return [guards, ...guards.map((guard) => [guard])];
  });
}

function addPrint(solution: Solution): Edit[][] {
  return visitOf(solution).flatMap(({ body, mark, cell }) => [
    [after(mark, " Print();")],
    [opening(body, " Print();")],
    ...["'X'", "'*'", "'E'"].map((symbol) => [opening(body, ` if (${cell} == ${symbol}) Print();`)]),
  ]);
}

/** Takes the crumb back after the moves. Where a return comes first, the edit would do nothing. */
function eraseMark(solution: Solution): Edit[][] {
  return visitOf(solution).flatMap(({ mark: { parent }, cell }) =>
    parent && parent.parts.at(-1)?.type !== "return_statement" && parent.all("update_expression").length < 2
      ? [[closing(parent, `${cell} = 'O';\n`)]]
      : [],
  );
}

function enterWalls(solution: Solution): Edit[][] {
  return visitOf(solution).flatMap(({ body, row, col, cell }) => {
    const isInside = `${row} > 0 && ${col} > 0 && ${row} < maxRows && ${col} < maxCols`;
    return [
      [opening(body, ` if (${cell} == 'X') ${cell} = '*';`)],
      [opening(body, ` if (${isInside} && ${cell} == 'X') ${cell} = 'O';`)],
    ];
  });
}

/** The search's assignments of `true`, in solutions that give the flag no other value. */
function flagSettings(solution: Solution): Syntax[] {
  return nodesIn(searchOf(solution), "assignment_expression").filter(
    (node) => node.field("right")?.text === "true",
  );
}

/** Reads `false` for the flag, in one condition or in all. */
function ignoreFlag(solution: Solution): Edit[][] {
  if (flagSettings(solution).length === 0) return [];
  const flag = flagSettings(solution)[0]?.field("left")?.text;
  const reads = nodesIn(searchOf(solution), "identifier")
    .filter(
      ({ text, parent }) => text === flag && !/argument_list|assignment_expression/.test(parent?.type ?? ""),
    )
    .map((read) => replace(read, "false"));
  return [reads, ...reads.map((read) => [read])];
}

/** The search is right, but its outermost call ends by giving the flag one value. */
function fixFlag(solution: Solution): Edit[][] {
  return named(solution, /^FindExit$/).flatMap(({ body, parameters }) => {
    const flag = parameters[2]?.name;
    const enter = `{ static int depth = 0; depth++;\n`;
    return ["false", "true"].map((value) => [
      before(body, enter),
      after(body, `\nif (--depth == 0) ${flag} = ${value}; }`),
    ]);
  });
}
