import type { Syntax } from "#grader/source/syntax";
import { before, type Edit, exchange, type Operators, opening, replace, settling } from "../operator.ts";
import { callsIn, commentsAbove, named, nodesIn, signatures, usesOf } from "../sites.ts";
import type { Solution } from "../solution.ts";
import { locationOf, PATH_LINES, searchOf } from "./parts.ts";

export const CREATURE_MISTAKES: Operators = {
  "wrong-letter": [10, settling(PATH_LINES, wrongLetter)],
  "spoil-path": [
    10,
    settling(PATH_LINES, (it) =>
      ["std::string(path.rbegin(), path.rend())", "path.substr(path.size() > 0)"].map((spoilt) =>
        returning(it, spoilt),
      ),
    ),
  ],
  "path-without-route": [
    4,
    settling("no-path", (it) => [
      returning(it, 'path.empty() || path.find_first_not_of("NESW") != path.npos ? "N" : path'),
    ]),
  ],
  "confuse-marks": [
    8,
    settling("marks", (it) => [
      callsIn(searchOf(it), /^markAsVisited$/).map((call) =>
        replace(call, call.text.replace("Visited", "Path")),
      ),
      callsIn(searchOf(it), /^markAsPath$/).map((call) =>
        replace(call, call.text.replace("Path", "Visited")),
      ),
    ]),
  ],
  "spoil-location": [6, settling("prints-location", spoilLocation)],
  "capitalise-function": [
    6,
    settling("interface", (it) =>
      ["solve", "atExit", "goNorth"].map((name) =>
        usesOf(it, name).map((use) =>
          replace(
            use,
            name.replace(/^./, (letter) => letter.toUpperCase()),
          ),
        ),
      ),
    ),
  ],
  "hide-function": [
    4,
    settling("interface", (it) =>
      signatures(it, /^go[NESW]/)
        .filter(
          ({ isPublic, node }) => isPublic && commentsAbove(node).length === 0 && !node.text.includes("\n"),
        )
        .map(({ node }) => [replace(node, `private: ${node.text} public:`)]),
    ),
  ],
  "leak-or-overrun": [
    6,
    settling("memory", (it) =>
      [
        "char* note = new char[32]; note[0] = 0;",
        "int* note = new int[4](); note[0] = note[4]; delete[] note;",
      ].map((text) => named(it, /^solve$/).map(({ body }) => opening(body, ` ${text}`))),
    ),
  ],
  "unused-variable": [
    4,
    settling("warnings", (it) => searchOf(it).map(({ body }) => [opening(body, " int spare;")])),
  ],
  "drop-comment": [6, settling("documented", dropComment)],
};

/** Writes another direction's letter into the path. */
function wrongLetter(solution: Solution): Edit[][] {
  const isTested = ({ parent }: Syntax): boolean =>
    parent?.type === "case_statement" || parent?.field("operator")?.type === "==";
  return nodesIn(searchOf(solution), "char_literal", "string_literal")
    .filter((literal) => /^.[NESW].$/.test(literal.text) && !isTested(literal))
    .map((literal) => [
      replace(
        literal,
        literal.text.replace(/\w/, (letter) => (letter === "N" ? "E" : "N")),
      ),
    ]);
}

/** The outermost call of solve returns `result`, an expression in the right `path`. */
function returning(solution: Solution, result: string): Edit[] {
  return named(solution, /^solve$/).map(({ body }) =>
    replace(
      body,
      `{ /* Finds the path. */ static int depth = 0; depth++; const std::string path = [&]() -> std::string ${body.text}();
  if (--depth > 0) return path;
  return ${result}; }`,
    ),
  );
}

/** Column first, or to `cout` whatever the stream. */
function spoilLocation(solution: Solution): Edit[][] {
  return locationOf(solution).flatMap((definition) => {
    const [row, col] = nodesIn([definition], "field_expression").slice(-2);
    const stream = definition.parameters[0]?.name;
    const toConsole = [
      ...definition.source.includes.slice(0, 1).map(({ node }) => before(node, "#include <iostream>\n")),
      opening(definition.body, ` (void)${stream};`),
      ...nodesIn([definition], "identifier")
        .filter(({ text }) => text === stream)
        .map((use) => replace(use, "std::cout")),
    ];
    return [toConsole, row && col ? exchange(row, col) : []];
  });
}

/** Only where the comment above a definition is the only one near it. */
function dropComment({ definitions }: Solution): Edit[][] {
  return definitions
    .filter(({ name, node }) => name !== "main" && name !== "run" && node.all("comment").length === 0)
    .map(({ node }) => commentsAbove(node).map((comment) => replace(comment, "")));
}
