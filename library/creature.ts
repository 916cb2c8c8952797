export { checkPath, type Walk } from "#reference/creature/check-path";
export { generateMazes, type Kind, MAZE_KINDS, mazeArbitrary } from "#reference/creature/generate";
export { type Maze, mazeText, type Symbols } from "#reference/creature/maze";
export { readMaze } from "#reference/creature/read";
export { countRoutes } from "#reference/creature/routes";
export { canonicalOutput, type Solution, solve } from "#reference/creature/solve";
