import { findExit } from "#grader/assignments/findexit/findexit";
import { Settings } from "#grader/assignments/findexit/settings";
import { defaultRubric } from "#grader/course/read-rubric";
import type { Maze } from "#reference/findexit/maze";
import { canonicalOutput as outputIn, type Wording } from "#reference/findexit/output";

export { generateMazes, mazeArbitrary, type Shape } from "#reference/findexit/generate";
export { mazeText } from "#reference/findexit/maze";
export { readMaze } from "#reference/findexit/read";
export { smallMazes } from "#reference/findexit/small-mazes";
export { type Move, type Search, solve } from "#reference/findexit/solve";
export type { Maze, Wording };

let builtIn: Wording | undefined;

/** What a correct program prints. Wording that is left out is the built-in rubric's. */
export function canonicalOutput(maze: Maze, wording: Partial<Wording> = {}): string {
  builtIn ??= Settings.parse(defaultRubric(findExit).settings).wording;
  return outputIn(maze, { ...builtIn, ...wording });
}
