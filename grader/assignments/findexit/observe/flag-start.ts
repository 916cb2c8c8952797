import type { Place } from "#grader/source/source";
import type { Maze } from "#reference/findexit/maze";
import type { Prober } from "../probe/prober.ts";
import type { Layout } from "../probe/task.ts";
import type { Main } from "./main.ts";
import { type Search, searchTrial } from "./search.ts";

/** The flag as main hands it to FindExit. */
export interface FlagStart {
  value: "false" | "true" | "unset";
  /** The mazes on which the student's own search gives another result when the flag starts as true. */
  mattersOn: Maze[];
  place?: Place;
}

/** An unset flag can pass every real run, so both of its values are tried. */
export async function observeFlagStart(
  prober: Prober,
  layout: Layout,
  main: Main,
  mazes: Maze[],
): Promise<FlagStart> {
  const held = main.runs.flatMap(({ starts }) => starts.slice(0, 1)).map((start) => start.flag);
  const value =
    main.leavesFlagUnset || held.some((byte) => byte > 1) ? "unset" : held.includes(1) ? "true" : "false";
  if (value === "false") return { value, mattersOn: [] };
  const [fromFalse = [], fromTrue = []] = await prober.run<Search[]>(
    ...[false, true].map((flag) => mazes.map((maze) => searchTrial(maze, layout, { part: "search", flag }))),
  );
  const resultOf = ({ flag, changes }: Search): string => `${flag} ${changes.length}`;
  const results = new Map(fromFalse.map((search) => [search.maze, resultOf(search)]));
  const differing = fromTrue.filter(
    (search) => (results.get(search.maze) ?? resultOf(search)) !== resultOf(search),
  );
  return {
    value,
    mattersOn: differing.map(({ maze }) => maze),
    place: main.places.flag ?? main.places.search,
  };
}
