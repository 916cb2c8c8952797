import { findExit } from "#grader/assignments/findexit/findexit";
import { Settings } from "#grader/assignments/findexit/settings";
import { defaultRubric } from "#grader/course/read-rubric";
import * as generate from "#reference/findexit/generate";
import type { Maze } from "#reference/findexit/maze";
import { canonicalOutput as outputIn, type Wording } from "#reference/findexit/output";
import * as read from "#reference/findexit/read";
import { type MazeRules, STOCK_RULES } from "#reference/findexit/rules";
import * as small from "#reference/findexit/small-mazes";
import type { MazeArbitrary } from "#reference/maze-arbitrary";

export type { Shape } from "#reference/findexit/generate";
export { mazeText } from "#reference/findexit/maze";
export { type Move, type Search, solve } from "#reference/findexit/solve";
export type { Maze, MazeRules, Wording };

/** What an edition changes. A maze keeps its rules, so the functions that take a maze need none. */
type Changes = Partial<MazeRules>;

let builtIn: Wording | undefined;

export function readMaze(text: string, rules: Changes): Maze;
export function readMaze(text: string): Maze;
export function readMaze(text: string, rules?: Changes): Maze {
  return read.readMaze(text, rulesWith(rules));
}

export function smallMazes(rules?: Changes): Maze[] {
  return small.smallMazes(rulesWith(rules));
}

export function generateMazes(seed: number, count: number, rules?: Changes): Maze[] {
  return generate.generateMazes(seed, count, rulesWith(rules));
}

export function mazeArbitrary(shape: generate.Shape, rules: Changes): MazeArbitrary<Maze>;
export function mazeArbitrary(shape: generate.Shape): MazeArbitrary<Maze>;
export function mazeArbitrary(shape: generate.Shape, rules?: Changes): MazeArbitrary<Maze> {
  return generate.mazeArbitrary(shape, rulesWith(rules));
}

/** What a correct program prints. Wording that is left out is the built-in rubric's. */
export function canonicalOutput(maze: Maze, wording: Partial<Wording> = {}): string {
  builtIn ??= Settings.parse(defaultRubric(findExit).settings).wording;
  return outputIn(maze, { ...builtIn, ...wording });
}

/** `texts.map(readMaze)` passes an index in place of the rules. */
function rulesWith(changes: Changes | undefined): MazeRules {
  return typeof changes === "object" ? { ...STOCK_RULES, ...changes } : STOCK_RULES;
}
