import type { MazeFile } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import { generateMazes } from "#reference/creature/generate";
import { type Maze, weightOf } from "#reference/creature/maze";
import { readMaze } from "#reference/creature/read";
import { countRoutes, type Routes } from "#reference/creature/routes";
import { fixtureMazes } from "../shared/fixture-mazes.ts";

/** The mazes by their number of routes. Each list is smallest first, so the first failure is the one to show. */
export interface Suite extends Record<Routes, Maze[]> {
  handout: Maze;
  /** Its route is thousands of steps long. */
  corridor: Maze;
}

export function suiteOf(rubric: Rubric, instructorMazes: MazeFile[]): Suite {
  const fixtures = fixtureMazes("creature");
  const fixture = (name: string): Maze => readMaze(fixtures.find((each) => each.name === name)?.text ?? "");
  const named = [...fixtures, ...instructorMazes].map(({ text }) => readMaze(text));
  const all = [...named, ...generateMazes(rubric.seed, rubric.generatedMazes)];
  const suite: Suite = {
    handout: fixture("handout.txt"),
    corridor: fixture("winding-corridor.txt"),
    none: [],
    one: [],
    several: [],
  };
  for (const maze of all.sort((a, b) => weightOf(a) - weightOf(b))) suite[countRoutes(maze)].push(maze);
  return suite;
}

/** About `count` of the mazes, spread evenly over their sizes. */
export function someOf(mazes: Maze[], count: number): Maze[] {
  const stride = Math.ceil(mazes.length / count);
  return mazes.filter((_, index) => index % stride === 0);
}
