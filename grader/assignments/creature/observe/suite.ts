import type { Rubric } from "#grader/model/rubric";
import { generateMazes } from "#reference/creature/generate";
import { type Maze, type Symbols, weightOf } from "#reference/creature/maze";
import { readMaze } from "#reference/creature/read";
import { type Shape, shapeOf } from "#reference/creature/routes";
import { type Cell, redraw, sameCell, step } from "#reference/grid";
import type { MazeFile } from "../../../model/results.ts";
import { fixtureMazes } from "../../shared/fixture-mazes.ts";

/** Each list is smallest first, so the first failure is the one to show. */
export interface Suite extends Record<Shape, Maze[]> {
  handout: Maze;
  /** The largest legal maze. */
  corridor: Maze;
}

export function suiteOf(rubric: Rubric, instructorMazes: MazeFile[], symbols: Symbols): Suite {
  const fixtures = new Map(fixtureMazes("creature").map(({ name, text }) => [name, readMaze(text)]));
  const corridor = fixtures.get("winding-corridor.txt") as Maze;
  const all = [
    ...fixtures.values(),
    // Some faults show only on the largest maze, so the corridor also comes with a loop, and closed before its exit.
    redrawn(corridor, { row: 2, col: 95 }, " "),
    redrawn(corridor, step(corridor.exit, "N"), "x"),
    ...instructorMazes.map(({ text }) => readMaze(text, undefined, symbols)),
    ...generateMazes(rubric.seed, rubric.generatedMazes),
  ];
  const suite: Suite = {
    handout: fixtures.get("handout.txt") as Maze,
    corridor,
    "no-route": [],
    "no-loop": [],
    loops: [],
  };
  for (const maze of all.sort((a, b) => weightOf(a) - weightOf(b))) suite[shapeOf(maze)].push(maze);
  return suite;
}

function redrawn(maze: Maze, changed: Cell, symbol: string): Maze {
  return { ...maze, rows: redraw(maze.rows, (cell, old) => (sameCell(cell, changed) ? symbol : old)) };
}

/** The mazes of the four lines about the path. */
export function listsOf(suite: Suite): Maze[][] {
  return [[suite.handout], suite["no-loop"], suite.loops, suite["no-route"]];
}

/** About `count` of the items, spread evenly. */
export function someOf<Item>(items: Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
