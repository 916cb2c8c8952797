import { ifSeen } from "#grader/judging/check";
import type { Maze } from "#reference/findexit/maze";
import type { SeenIn } from "../checks/check.ts";
import { constructionTrial } from "../observe/construction.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import { printingTrial } from "../observe/printing.ts";
import { searchTrial } from "../observe/search.ts";

/** Makes some observations again, on other mazes. Those of main and of the whole program are left as they are. */
export async function observeAgain(
  wanted: (SeenIn | undefined)[],
  mazes: Maze[],
  { alone, runner }: Observing,
): Promise<Partial<Observations>> {
  const crashes = wanted.includes("crashes") ? ifSeen(await runner?.confirm(mazes)) : undefined;
  if (!alone) return { ...(crashes && { crashes }) };
  const { prober, layout, flags, searches } = alone;
  const mazesFor = (seenIn: SeenIn): Maze[] => (wanted.includes(seenIn) ? mazes : []);
  const [all, printings, ownFlag, rightFlag] = await prober.run(
    mazesFor("constructions").map((maze) => constructionTrial(maze, layout)),
    mazesFor("printings").map((maze) => printingTrial(maze, layout)),
    mazesFor("flags").map((maze) => searchTrial(maze, layout, { part: "search" })),
    mazesFor("searches").map((maze) =>
      searchTrial(maze, layout, { part: "search", steers: searches.isSteered }),
    ),
  );
  return {
    crashes: crashes ?? { confirmed: [] },
    constructions: { all, counts: layout.counts },
    printings,
    flags: { ...flags, only: ownFlag },
    searches: { ...searches, only: rightFlag },
  };
}
