import type { Maze } from "#reference/creature/maze";

/** Mazes that the handout does not allow, by what they have. */
export const EDGE_CASES = new Map<Maze, string>([
  [
    { rows: ["xx xx", "x   x", "xxxxx"], exit: { row: 0, col: 2 }, start: { row: 0, col: 2 } },
    "a start on the exit",
  ],
  [
    { rows: ["xxxxxx", "x    x", "x xx x", "xxxxxx"], exit: { row: 1, col: 3 }, start: { row: 2, col: 1 } },
    "an exit inside the maze",
  ],
  [
    {
      rows: ["xx xxxx", "      x", "xx xx x", "xxxxx x"],
      exit: { row: 3, col: 5 },
      start: { row: 1, col: 2 },
    },
    "a second gap in the border",
  ],
]);
