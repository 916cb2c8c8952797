import type { Evidence } from "#grader/model/evidence";
import { marked, solve } from "#reference/creature/solve";
import { type Cell, type Direction, keyOf, symbolAt } from "#reference/grid";
import type { Drawing } from "../observe/drawing.ts";
import type { Attempt } from "../probe/probe.ts";
import { pictureOf } from "./reproduce.ts";

/** The printed maze beside the reference's. */
export function marksEvidence(
  attempt: Attempt,
  drawing: Drawing,
  { message, cell }: { message: string; cell?: Cell },
  order?: Direction[],
): Evidence {
  const { maze, setup } = attempt;
  const solution = solve(maze, order);
  const isComparable = solution.path === undefined || exploresAsReference(attempt, drawing, order);
  return {
    ...setup.parts.solve?.place,
    message: isComparable
      ? message
      : `${message} The expected maze is the reference's: a search in another order may rightly mark other cells.`,
    pictures: {
      expected: { ...pictureOf(attempt), rows: marked(maze, solution, setup.symbols) },
      actual: { ...pictureOf(attempt), rows: drawing.rows, wrong: cell },
    },
  };
}

/** True if the drawing has the reference's route and dead ends, so that every difference between the two is a fault. */
export function exploresAsReference(
  { maze, setup }: Attempt,
  { rows, route, off }: Drawing,
  order?: Direction[],
): boolean {
  const solution = solve(maze, order);
  const marks = off.filter((cell) => symbolAt(rows, cell) !== setup.symbols.open);
  const keys = (cells: Cell[]): string => cells.map(keyOf).sort().join();
  return keys(route) === keys(solution.route) && keys(marks) === keys(solution.deadEnds);
}
