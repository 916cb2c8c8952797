import { type Edit, type Operators, replace, settling } from "../operator.ts";
import { classBody, commentsAbove, signatures, usesOf } from "../sites.ts";
import type { Solution } from "../solution.ts";

/** Mistakes in names, declarations and comments. */
export const FORM_MISTAKES: Operators = {
  "rename-class": [
    4,
    settling("class-name", (it) => [usesOf(it, "Maze").map((use) => replace(use, "Labyrinth"))]),
  ],
  "break-guard": [
    4,
    settling("include-guards", ({ sources }) =>
      sources
        .filter(({ name }) => name === "maze.h")
        .flatMap(({ root }) => root.all("preproc_def", "preproc_call").slice(0, 1))
        .flatMap((guard) => ["\n", "#define MAZE_HH\n"].map((text) => [replace(guard, text)])),
    ),
  ],
  "other-stream-type": [
    4,
    settling("constructor-parameters", (it) => [retype(it, /^Maze$/, 0, /ifstream/, "istream")]),
  ],
  "other-signature": [
    8,
    settling("findexit-signature", (it) => [
      retype(it, /^FindExit$/, 2, /&/, " "),
      retype(it, /^FindExit$/, 0, /int/, "long"),
      retype(it, /^FindExit$/, 1, /int/, "short"),
    ]),
  ],
  "other-member-type": [
    6,
    settling("other.data-members", (it) =>
      classBody(it, "Maze")
        .flatMap((body) => body.all("field_declaration"))
        .filter(({ text }) => /maxRows|maxCols|maze\[/.test(text))
        .map((member) => [replace(member, member.text.replace(/^int/, "long").replace(/\[\w+\]/, "[12]"))]),
    ),
  ],
  "drop-header-comment": [
    4,
    settling("other.header-comment", ({ sources }) =>
      sources.map(({ root: { children } }) =>
        children
          .slice(
            0,
            children.findIndex(({ type }) => type !== "comment"),
          )
          .map((comment) => replace(comment, "")),
      ),
    ),
  ],
  "drop-function-comment": [
    4,
    settling("other.function-comments", ({ definitions }) =>
      definitions.map(({ node }) => commentsAbove(node).map((comment) => replace(comment, ""))),
    ),
  ],
};

/** Changes the type of one parameter, where the function is declared and where it is defined. */
function retype(solution: Solution, name: RegExp, index: number, from: RegExp, to: string): Edit[] {
  return signatures(solution, name)
    .flatMap(({ parameters }) => parameters[index] ?? [])
    .map(({ node }) => replace(node, node.text.replace(from, to)));
}
