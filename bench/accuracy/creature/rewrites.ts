import type { Syntax } from "#grader/source/syntax";
import { before, type Edit, everywhere, exchange, type Operators, opening, replace } from "../operator.ts";
import { callsIn, named, nodesIn, usesOf } from "../sites.ts";
import type { Solution } from "../solution.ts";
import { searchOf } from "./parts.ts";

const GO = /go(North|East|South|West)/;

/** Choices that the handout leaves open. */
export const CREATURE_REWRITES: Operators = {
  "loop-over-directions": [3, everywhere(loopOverDirections)],
  "other-order": [
    3,
    everywhere((it) => {
      const [first, second] = callsIn(searchOf(it), GO).filter((call) => !call.closest("case_statement"));
      return first && second ? exchange(first, second) : [];
    }),
  ],
  "print-false-paths": [
    3,
    everywhere((it) =>
      named(it, /^solve$/).flatMap(({ body, source }) => [
        ...source.includes.slice(0, 1).map(({ node }) => before(node, "#include <iostream>\n")),
        opening(body, ' std::cout << "Path: NNEE\\nx*+x\\n";'),
      ]),
    ),
  ],
  "rename-maze-functions": [
    3,
    everywhere((it) =>
      ["isClear", "markAsPath", "markAsVisited", "getExitRow", "getExitColumn"].flatMap((name, index) =>
        usesOf(it, name).map((use) => replace(use, `helper${index}`)),
      ),
    ),
  ],
};

/** Folds `if` statements that differ only in their `go` function into a loop over member pointers. */
function loopOverDirections(solution: Solution): Edit[] {
  const shapeOf = ({ text }: Syntax): string => text.replace(GO, "(this->*go)");
  return searchOf(solution).flatMap((definition) => {
    const tries = nodesIn([definition], "if_statement").filter(
      ({ text, parent }) => GO.test(text) && parent === definition.body,
    );
    const [first, ...others] = tries;
    if (!first || others.some((other) => shapeOf(other) !== shapeOf(first))) return [];
    const ways = tries.map(({ text }) => `&Creature::${GO.exec(text)?.[0]}`);
    return [
      replace(first, `for (auto go : {${ways.join(", ")}}) { ${shapeOf(first)} }`),
      ...others.map((other) => replace(other, "")),
    ];
  });
}
