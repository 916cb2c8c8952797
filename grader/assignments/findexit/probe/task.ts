import type { Job } from "#grader/sandbox/protocol";
import { hasExit, type Maze, mazeText, rulesOf, sizeOf } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";

/** What one whole-number member holds: a side of the play area, plus any rows of border. */
export type Count = { side: "height" | "width"; extra: number } | undefined;

/** The function that makes one move, and which of its numbers are the row and the column. */
export interface Mover {
  function: number;
  rowAt: number;
  colAt: number;
}

/** A student's own conventions, which a correct array must keep when it is swapped in. */
export interface Layout {
  /** The index in the array of the play area's first row and column. */
  origin: 0 | 1;
  /** The same, in the numbers that the search is called with. */
  callOrigin: 0 | 1;
  counts: Count[];
  mover: Mover;
  /** FindExit takes the column first. */
  swapsStart: boolean;
  /** The constructor crashes or exits, so the other parts run without it. */
  skipsConstructor: boolean;
  /** The constructor loses the order that the file gives, so the probe sets it. */
  setsOrder?: boolean;
}

export interface Task {
  /** The part to run: `main` runs against a stand-in, `whole` without any change. */
  part: (typeof PARTS)[number];
  /** The flag before a search, or the outcome that the stand-in reports. */
  flag?: boolean;
  /** Keep the flag right, whatever the student does to it. */
  steers?: boolean;
  /** Where the search begins, if not at the start. */
  from?: Cell;
  /** The state of the array, if not the maze's own. */
  rows?: readonly string[];
}

const PARTS = ["construct", "print", "search", "main", "whole"] as const;
const SIDES = [undefined, "height", "width"];
export const MAX_COUNTS = 16;

const texts = new WeakMap<Maze, { file: string; rows: string }>();

/** The job that probe/task.cpp reads. */
export function jobFor(maze: Maze, layout: Layout, { part, flag, steers, from, rows }: Task): Job {
  const { skipsConstructor, origin, callOrigin, mover, swapsStart, counts } = layout;
  const [{ start, largest, order, symbols }, { height, width }] = [rulesOf(maze), sizeOf(maze)];
  const { row, col } = from ?? start;
  const text = texts.get(maze) ?? { file: mazeText(maze), rows: maze.rows.join("\n") };
  texts.set(maze, text);
  const numbers = [
    ...[skipsConstructor && part !== "construct" && part !== "whole", flag, steers].map((is) => (is ? 1 : 0)),
    ...(swapsStart ? [col, row] : [row, col]).map((index) => index + callOrigin - 1),
    ...[origin, callOrigin, mover.function, mover.rowAt, mover.colAt],
    // No search that ends needs more calls than this.
    Math.max(100, (height + 2) * (width + 2)) * order.length * 3,
    ...[largest.height + 2, largest.width + 2, symbols.wall.charCodeAt(0), symbols.exit.charCodeAt(0)],
    ...[height, width, layout.setsOrder ? 1 : 0, counts.length],
    ...counts.flatMap((count) => [SIDES.indexOf(count?.side), count?.extra ?? 0]),
  ];
  return {
    maze: text.file,
    order: `${part[0]} ${numbers.join(" ")}\n${rows?.join("\n") ?? text.rows}`,
    // A search that hangs without an exit can still be judged on the mazes that have one.
    group: PARTS.indexOf(part) * 2 + Number(part === "search" && hasExit(maze)),
  };
}
