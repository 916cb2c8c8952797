import { checkPath } from "#reference/creature/check-path";
import type { Maze } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import type { Settings } from "../settings.ts";

type Answer = { maze: Maze; path?: string };

/** sample-path, unique-path and valid-path. Where there is one route, only the reference's path is legal. */
export function isRightPath({ maze, path }: Answer, { order }: Settings): boolean {
  if (path === undefined) return false;
  return order ? path === solve(maze, order).path : !checkPath(maze, path).fault;
}

/** no-path */
export function isRightRefusal({ path }: Answer, { noRoute }: Settings): boolean {
  if (path === undefined) return false;
  return noRoute === undefined ? !/^[NESW]+$/.test(path) : path === noRoute;
}
