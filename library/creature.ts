import { type Maze, SYMBOLS, type Symbols, mazeText as textOf } from "#reference/creature/maze";
import { readMaze as read } from "#reference/creature/read";
import type { Cell } from "#reference/grid";

export { checkPath, type Walk } from "#reference/creature/check-path";
export { generateMazes, type Kind, MAZE_KINDS, mazeArbitrary } from "#reference/creature/generate";
export { countRoutes } from "#reference/creature/routes";
export { canonicalOutput, type Solution, solve } from "#reference/creature/solve";
export type { Maze, Symbols };

/** `texts.map(readMaze)` passes an index and the array in place of the start and the symbols. */
export function readMaze(
  text: string,
  start?: Cell | number,
  symbols?: Partial<Symbols> | readonly string[],
): Maze {
  return typeof start === "number" ? read(text) : read(text, start, { ...SYMBOLS, ...symbols });
}

export function mazeText(maze: Maze, symbols?: Partial<Symbols> | number): string {
  return textOf(maze, typeof symbols === "number" ? {} : symbols);
}
