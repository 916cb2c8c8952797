import type { MazeFile } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import { generateMazes } from "#reference/findexit/generate";
import { hasExit, type Maze, mazeText, sizeOf, weightOf } from "#reference/findexit/maze";
import { readMaze } from "#reference/findexit/read";
import { smallMazes } from "#reference/findexit/small-mazes";
import { fixtureMazes } from "../shared/fixture-mazes.ts";

/** Each list is without repeats and smallest first, so the first failure is the one to show. */
export interface Suite {
  all: Maze[];
  /** The fixtures and the instructor's mazes. */
  named: Maze[];
  /** What the whole program and Print run on: the named, the tiniest, and each size with and without an exit. */
  sample: Maze[];
}

const TINY_CELLS = 4;

export function suiteOf(rubric: Rubric, instructorMazes: MazeFile[]): Suite {
  const named = [...fixtureMazes("findexit"), ...instructorMazes].map(({ text }) => readMaze(text));
  const small = smallMazes();
  const generated = generateMazes(rubric.seed, rubric.generatedMazes);
  const shapes = new Map(generated.map((maze) => [JSON.stringify([sizeOf(maze), hasExit(maze)]), maze]));
  const tiny = small.filter((maze) => sizeOf(maze).height * sizeOf(maze).width <= TINY_CELLS);
  return {
    all: inOrder([...small, ...named, ...generated]),
    named: inOrder(named),
    sample: inOrder([...named, ...tiny, ...shapes.values()]),
  };
}

export function inOrder(mazes: Maze[]): Maze[] {
  return [...new Map(mazes.map((maze) => [mazeText(maze), { maze, weight: weightOf(maze) }])).values()]
    .sort((a, b) => a.weight - b.weight)
    .map(({ maze }) => maze);
}
