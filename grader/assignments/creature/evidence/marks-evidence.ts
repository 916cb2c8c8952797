import type { Evidence } from "#grader/model/evidence";
import { marked, solve } from "#reference/creature/solve";
import { type Cell, sameCell, symbolAt } from "#reference/grid";
import type { Drawing } from "../checks/drawing.ts";
import { pictureOf } from "./reproduce.ts";

/** The printed maze beside a right one. That has the student's own dead ends, unless they marked none. */
export function marksEvidence({ attempt, rows, route, off }: Drawing, wrong?: Cell): Partial<Evidence> {
  const { maze, setup } = attempt;
  const deadEnds = wrong
    ? off.filter((cell) => symbolAt(rows, cell) !== setup.symbols.open)
    : solve(maze).deadEnds.filter((cell) => !route.some((each) => sameCell(each, cell)));
  return {
    ...setup.parts.solve?.place,
    pictures: {
      expected: { ...pictureOf(attempt), rows: marked(maze, { route, deadEnds }, setup.symbols) },
      actual: { ...pictureOf(attempt), rows, wrong },
    },
  };
}
