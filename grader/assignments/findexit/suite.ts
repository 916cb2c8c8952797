import type { Rubric } from "#grader/model/rubric";
import { generateMazes } from "#reference/findexit/generate";
import { violation } from "#reference/findexit/legality";
import {
  connected,
  hasExit,
  type Maze,
  mazeText,
  sizeOf,
  underRules,
  walledIn,
  weightOf,
} from "#reference/findexit/maze";
import { readMaze } from "#reference/findexit/read";
import { type MazeRules, withNthOrder } from "#reference/findexit/rules";
import { smallMazes } from "#reference/findexit/small-mazes";
import type { MazeFile } from "../../model/results.ts";
import { fixtureMazes } from "../shared/fixture-mazes.ts";

/** Each list is without repeats and smallest first, so the first failure is the one to show. They share their mazes. */
export interface Suite {
  all: Maze[];
  /** The fixtures and the instructor's mazes. */
  named: Maze[];
  /** What the whole program and Print run on: the named, the tiniest, and each size with and without an exit. */
  sample: Maze[];
  /** Neither is square or symmetric, so a student's own conventions show on them. */
  lopsided: Maze[];
}

const TINY_MAZES = 49;
const MIN_NAMED = 8;

export function suiteOf(rubric: Rubric, instructorMazes: MazeFile[], rules: MazeRules): Suite {
  const named = [
    ...namedMazes(rules).map(({ maze }) => maze),
    ...instructorMazes.map(({ text }) => readMaze(text, rules)),
  ];
  const small = inOrder(smallMazes(rules));
  const generated = generateMazes(rubric.seed, rubric.generatedMazes, rules);
  const shapes = new Map(generated.map((maze) => [JSON.stringify([sizeOf(maze), hasExit(maze)]), maze]));
  const all = inOrder([...small, ...named, ...generated]);
  const only = (mazes: Maze[]): Maze[] => {
    const texts = new Set(mazes.map(mazeText));
    return all.filter((maze) => texts.has(mazeText(maze)));
  };
  return {
    all,
    named: only(named),
    sample: only([...named, ...small.slice(0, TINY_MAZES), ...shapes.values()]),
    lopsided: [roomWithPillars(2, 3, rules), roomWithPillars(4, 2, rules)],
  };
}

/** The fixtures in an edition's symbols. Most are not legal from another start, so generated ones stand in. */
export function namedMazes(rules: MazeRules): { name: string; maze: Maze }[] {
  const fixtures = fixtureMazes("findexit")
    .map(({ name, text }, nth) => ({ name, maze: underRules(readMaze(text), withNthOrder(rules, nth * 5)) }))
    .filter(({ maze }) => !violation(maze));
  const spare = generateMazes(0, Math.max(0, MIN_NAMED - fixtures.length) * 2, rules);
  return [...fixtures, ...spare.map((maze, nth) => ({ name: `generated-${nth + 1}.txt`, maze }))];
}

export function inOrder(mazes: Maze[]): Maze[] {
  return [...new Map(mazes.map((maze) => [mazeText(maze), { maze, weight: weightOf(maze) }])).values()]
    .sort((a, b) => a.weight - b.weight)
    .map(({ maze }) => maze);
}

/** A room that reaches this far south and east of the start, with a few single walls in it and no exit. */
function roomWithPillars(south: number, east: number, rules: MazeRules): Maze {
  const { start, largest, symbols } = rules;
  const [height, width] = [
    Math.min(start.row + south, largest.height),
    Math.min(start.col + east, largest.width),
  ];
  const isPillar = (row: number, col: number): boolean =>
    Math.abs(row * 2 + col * 3) % 7 === 1 && (row !== 0 || col !== 0);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) =>
      isPillar(row + 1 - start.row, col + 1 - start.col) ? symbols.wall : symbols.open,
    ).join(""),
  );
  return connected(walledIn(rows, rules));
}
