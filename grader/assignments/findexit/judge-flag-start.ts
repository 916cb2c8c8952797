import { type Finding, fail } from "#grader/model/finding";
import { type Maze, mazeText } from "#reference/findexit/maze";
import type { Driver } from "./driver.ts";
import type { Layout } from "./orders.ts";
import type { Prober } from "./prober.ts";
import type { Search } from "./search.ts";

/**
 * Fails `found-flag` if main may hand over a true flag and the student's own search then gives another result.
 * An unset flag can pass every real run, so both values are tried.
 */
export async function judgeFlagStart(
  prober: Prober,
  layout: Layout,
  driver: Driver,
  fromFalse: Search[],
  mazes: Maze[],
): Promise<Finding | undefined> {
  const held = driver.visits.flatMap(({ starts }) => starts.slice(0, 1)).map((start) => start.flag);
  const isUnset = driver.leavesFlagUnset || held.some((byte) => byte > 1);
  if (!isUnset && !held.includes(1)) return undefined;
  const [fromTrue] = await prober.run(mazes.map((maze) => prober.search(maze, layout, { flag: true })));
  const resultOf = ({ flag, changes }: Search): string => `${flag} ${changes.length}`;
  const results = new Map(fromFalse.map((search) => [mazeText(search.maze), resultOf(search)]));
  const differs = fromTrue.find(
    (search) => (results.get(mazeText(search.maze)) ?? resultOf(search)) !== resultOf(search),
  );
  if (!differs) return undefined;
  return fail({
    mistake: isUnset ? "flag is never initialised" : "flag starts true",
    message: isUnset
      ? "main never initialises the flag. On this maze the search gives one result if it happens to be false and another if it is true."
      : "main starts the flag as true, and on this maze the search then goes wrong.",
    maze: mazeText(differs.maze),
    pictures: { expected: { rows: [...differs.maze.rows] } },
    ...(driver.places.flag ?? driver.places.search),
  });
}
