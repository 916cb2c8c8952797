import { type Finding, fail, pass, skipped } from "#grader/model/finding";
import { mazeText, START } from "#reference/findexit/maze";
import { nameOf, sameCell } from "#reference/grid";
import type { Driver } from "../driver.ts";

export function invokesFindExit({ visits, places }: Driver): Finding {
  const place = places.search ?? places.main;
  const reached = visits.filter(
    ({ stream, starts }) => stream !== undefined || starts.length > 0 || !places.search,
  );
  if (reached.length === 0) return skipped("main stops before it has a Maze, which another line pays for.");
  for (const { maze, starts } of reached) {
    const [start] = starts;
    const slip = (mistake: string, message: string): Finding =>
      fail({ mistake, message, maze: mazeText(maze), ...place });
    if (!start) return slip("starts no search", "main never calls FindExit.");
    if (!sameCell(start, START))
      return slip("starts elsewhere", `main starts the search at ${nameOf(start)}, not at 1,1.`);
    if (starts.length > 1) return slip("searches more than once", "main calls FindExit more than once.");
  }
  return pass();
}
