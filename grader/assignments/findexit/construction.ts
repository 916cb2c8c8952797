import { crashed, type Run } from "#grader/sandbox/protocol";
import { type Maze, sizeOf } from "#reference/findexit/maze";

/** The object after the student's constructor had read one maze. */
export interface Construction {
  maze: Maze;
  run: Run;
  /** As much of the array as the maze needs, with ? for a cell never set and ↵ for a line end. Undefined if it did not return. */
  rows?: string[];
  counts: number[];
}

export function constructionOf(maze: Maze, run: Run): Construction {
  const { height, width } = sizeOf(maze);
  const length = (height + 2) * (width + 2);
  if (crashed(run) || run.trace.length < length) return { maze, run, counts: [] };
  const cells = run.trace
    .toString("latin1", 0, length)
    .replace(/[\n\r]/g, "↵")
    .replace(/[^ -~↵]/g, "?");
  return {
    maze,
    run,
    rows: maze.rows.map((_, row) => cells.slice(row * (width + 2), (row + 1) * (width + 2))),
    counts: Array.from({ length: (run.trace.length - length) >> 2 }, (_, nth) =>
      run.trace.readInt32LE(length + nth * 4),
    ),
  };
}
