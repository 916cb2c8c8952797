import type { Syntax } from "#grader/source/syntax";
import { before, type Edit, type Operators, replace, settling } from "../operator.ts";
import { argumentsOf, callsIn, nodesIn } from "../sites.ts";
import type { Solution } from "../solution.ts";
import { driverOf } from "./parts.ts";

export const DRIVER_MISTAKES: Operators = {
  "other-file-name": [
    6,
    settling("input-filename", (it) =>
      ["map$1", "Maze$1"].map((name) => inStrings(it, /maze(\.txt"|"$)/, name)),
    ),
  ],
  "spoil-stream": [8, settling("opens-file", spoilStream)],
  "other-start": [
    8,
    settling("invokes-findexit", (it) =>
      searches(it)
        .flatMap((call) => argumentsOf(call).slice(0, 2))
        .flatMap((coordinate) => ["0", "2"].map((value) => [replace(coordinate, value)])),
    ),
  ],
  "search-twice-or-never": [
    6,
    settling("invokes-findexit", (it) =>
      searches(it).flatMap((call) => [[before(call, `${call.text}; `)], [replace(call, "")]]),
    ),
  ],
  "wrong-verdict": [
    10,
    settling("outcome-message", (it) => [
      [...inStrings(it, /Found/, "No"), ...inStrings(it, /No/, "Found")],
      inStrings(it, /Found/, "No"),
      inStrings(it, /No/, "Found"),
      inStrings(it, /No.*"/, '"'),
    ]),
  ],
  "drop-flag-value": [
    4,
    settling("found-flag", (it) =>
      nodesIn(driverOf(it), "init_declarator")
        .filter(({ parent }) => parent?.field("type")?.text === "bool")
        .map((flag) => [replace(flag, flag.field("declarator")?.text ?? "")]),
    ),
  ],
};

function searches(solution: Solution): Syntax[] {
  return callsIn(driverOf(solution), /^FindExit$/);
}

function inStrings({ sources }: Solution, pattern: RegExp, text: string): Edit[] {
  return sources
    .filter(({ name }) => name === "proj5.cpp")
    .flatMap(({ root }) => root.all("string_literal"))
    .filter((literal) => pattern.test(literal.text))
    .map((literal) => replace(literal, literal.text.replace(pattern, text)));
}

/** Closes the stream, or reads from it, just before the Maze is built. */
function spoilStream(solution: Solution): Edit[][] {
  return nodesIn(driverOf(solution), "declaration", "return_statement").flatMap((statement) => {
    const [, stream] = /\bMaze(?: \w+)?[({](\w+)[)}]/.exec(statement.text) ?? [];
    return stream ? ["close", "get"].map((call) => [before(statement, `${stream}.${call}(); `)]) : [];
  });
}
