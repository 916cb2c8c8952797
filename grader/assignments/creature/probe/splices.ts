import type { Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import type { Gaps } from "../parts/gaps.ts";
import { isGivenCell } from "../parts/given-cell.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";

/** A call of something in hooks.h, put into a copy of the student's file. */
export type Hook = [Source, Splice];

/** A correct part in place of a faulty one, so that the search does not pay for that fault again. */
export interface Correction {
  hooks: Hook[];
  /** What the student must do to get the same copy. It goes on from "First". */
  task?: string;
}

export function correctAtExit(parts: SolutionParts): Correction | undefined {
  const { atExit } = parts;
  if (!atExit || isGivenCell(atExit, parts)) return undefined;
  return {
    hooks: [[atExit.source, insertAt(atExit.body.start + 1, "return grader_on_exit(this);")]],
    task: `mend ${atExit.name}, so that it is true on the exit only`,
  };
}

/** A Maze that does not draw itself while nothing is listening. */
export function silentPrinter({ printMaze }: SolutionParts): Correction | undefined {
  if (!printMaze || !/^(void|ostream)$/.test(printMaze.returns.base)) return undefined;
  const result = printMaze.returns.base === "void" ? "" : printMaze.parameters[0]?.name;
  return {
    hooks: [
      [printMaze.source, insertAt(printMaze.body.start + 1, `if (grader_is_muted()) return ${result};`)],
    ],
  };
}

export function endHooks({ openEnded }: Gaps): Hook[] {
  return openEnded.map(({ source, body }, index) => [
    source,
    insertAt(body.end - 1, `grader_fell(${index});`),
  ]);
}

/** Fills each unset local. It is done by memset where it can be, since a `case` may not jump past an initial value. */
export function localHooks({ locals }: Gaps): Hook[] {
  return locals.map(({ name, nameNode, declaration, source }, index) => [
    source,
    declaration.parent?.type === "for_statement"
      ? insertAt(nameNode.end, ` = grader_unset(${index})`)
      : insertAt(declaration.end, `__builtin_memset(&${name}, grader_unset(${index}), sizeof ${name});`),
  ]);
}
