import { type Cell, keyOf, neighbours, reachable } from "../grid.ts";
import { isOpen, type Maze } from "./maze.ts";
import { solve } from "./solve.ts";

export type Routes = "none" | "one" | "several";

/** A route is the only one unless some detour leaves it at one cell and rejoins it at another. */
export function countRoutes(maze: Maze): Routes {
  const { route } = solve(maze);
  if (route.length === 0) return "none";
  const place = new Map(route.map((cell, index) => [keyOf(cell), index]));
  const isOnRoute = (to: Cell, from: Cell): boolean =>
    Math.abs((place.get(keyOf(to)) ?? Number.NaN) - (place.get(keyOf(from)) ?? Number.NaN)) === 1;
  const hasDetour = route.some((cell) => {
    const beside = reachable(cell, (to, from) => isOpen(maze, to) && !isOnRoute(to, from));
    return [...beside.keys()].filter((key) => place.has(key)).length > 1;
  });
  return hasDetour ? "several" : "one";
}

/** `loops` stands for any loop or open room that the creature can reach, on its route or off it. */
export type Shape = "no-route" | "no-loop" | "loops";

export function shapeOf(maze: Maze): Shape {
  const region = reachable(maze.start, (cell) => isOpen(maze, cell));
  if (!region.has(keyOf(maze.exit))) return "no-route";
  const doors = [...region.values()].flatMap((cell) => neighbours(cell)).filter((cell) => isOpen(maze, cell));
  // Without a loop, n cells have n - 1 doors between them, and each was counted from both sides.
  return doors.length === 2 * (region.size - 1) ? "no-loop" : "loops";
}
