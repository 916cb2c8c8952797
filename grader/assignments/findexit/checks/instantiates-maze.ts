import { type Finding, fail, pass, skipped } from "#grader/model/finding";
import { mazeText } from "#reference/findexit/maze";
import type { Driver } from "../driver.ts";

export function instantiatesMaze({ opened, visits, places }: Driver): Finding {
  const without = visits.find(({ stream }) => stream === undefined);
  if (without && !opened && places.construction)
    return skipped("main stops because the file is not open, which opens-file pays for.");
  if (without) {
    const message = "main never builds a Maze from the file.";
    return fail({
      mistake: "builds no Maze",
      message,
      maze: mazeText(without.maze),
      ...(places.construction ?? places.main),
    });
  }
  if (
    !visits.some(
      ({ stream, fileWasOpen }) => stream === "other-content" || (stream === "not-open" && fileWasOpen),
    )
  )
    return pass();
  const message = "main builds its Maze from another stream than the file that it opened.";
  return fail({ mistake: "uses another stream", message, ...(places.construction ?? places.main) });
}
