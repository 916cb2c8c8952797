import type { Fault } from "#grader/model/finding";
import { type Maze, mazeText, playArea } from "#reference/findexit/maze";
import { printed, type Wording } from "#reference/findexit/output";
import { cellsOf, nameOf, symbolAt } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { readGrids } from "../read-output.ts";

/** What Print showed for a state of the array that the probe had set. */
export interface Printing {
  maze: Maze;
  state: readonly string[];
  output: string;
}

export function printOutput({ maze, state, output }: Printing, wording: Wording): Fault | undefined {
  const { grids, leftOver } = readGrids(output, maze);
  const expected = playArea(state);
  if (grids.length === 1 && leftOver.length === 0 && grids[0]?.join() === expected.join()) return undefined;
  const [mistake, message] = describe(expected, [...grids.flat(), ...leftOver]);
  const pictures = { expected: { rows: [...state] } };
  return {
    mistake,
    message,
    maze: mazeText(maze),
    expected: `${printed(state, wording)}\n`,
    actual: excerpt(output),
    pictures,
  };
}

function describe(expected: string[], shown: string[]): [mistake: string, message: string] {
  if (shown.length === 0)
    return ["shows no grid", "Print showed no rows made of the handout's symbols O, X, E and *."];
  const sizeOf = (rows: string[]): string =>
    `${rows.length}×${Math.max(...rows.slice(0, 99).map((row) => row.length))}`;
  if (sizeOf(shown) !== sizeOf(expected)) {
    return [
      "shows the wrong size",
      `Print showed ${sizeOf(shown)} cells for a play area of ${sizeOf(expected)}.`,
    ];
  }
  const cell = cellsOf(expected).find((each) => symbolAt(shown, each) !== symbolAt(expected, each)) ?? {
    row: 0,
    col: 0,
  };
  const name = nameOf({ row: cell.row + 1, col: cell.col + 1 });
  return [
    "shows wrong cells",
    `Print showed ${symbolAt(shown, cell) ?? "nothing"} at ${name}, where the array holds ${symbolAt(expected, cell)}.`,
  ];
}
