import { hasExit, type Maze, mazeText, rulesOf, sizeOf } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";
import type { MazeJob } from "../../shared/supply.ts";
import { remembered } from "../remembered.ts";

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
  /** The array takes the column first. */
  isTransposed?: boolean;
  counts: Count[];
  mover: Mover;
  /** FindExit takes the column first. */
  swapsStart: boolean;
  /** The constructor crashes or exits, so the other parts run without it. */
  skipsConstructor: boolean;
  /** The constructor loses the order that the file gives, so the probe sets it. */
  setsOrder?: boolean;
  /** An exception out of the search is then a way to end it, and no crash. */
  mainCatches: boolean;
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

const factsOf = remembered((maze: Maze) => {
  const [{ largest, order, symbols }, { height, width }] = [rulesOf(maze), sizeOf(maze)];
  // No search that ends needs more calls than this.
  const maxCalls = Math.max(100, (height + 2) * (width + 2)) * order.length * 3;
  const array = [
    largest.height + 2,
    largest.width + 2,
    symbols.wall.charCodeAt(0),
    symbols.exit.charCodeAt(0),
  ];
  const numbers = [maxCalls, ...array, height, width].join(" ");
  return { file: mazeText(maze), rows: maze.rows.join("\n"), numbers, hasExit: hasExit(maze) };
});

/** The job that probe/task.cpp reads. */
export function jobFor(maze: Maze, layout: Layout, { part, flag, steers, from, rows }: Task): MazeJob {
  const { skipsConstructor, origin, callOrigin, mover, swapsStart, setsOrder, counts } = layout;
  const facts = factsOf(maze);
  const { row, col } = from ?? rulesOf(maze).start;
  const switches = `${bit(skipsConstructor && part !== "construct" && part !== "whole")} ${bit(flag)} ${bit(steers)}`;
  const cell = `${(swapsStart ? col : row) + callOrigin - 1} ${(swapsStart ? row : col) + callOrigin - 1}`;
  const conventions = `${origin} ${callOrigin} ${mover.function} ${mover.rowAt} ${mover.colAt}`;
  let members = `${bit(setsOrder)} ${bit(layout.isTransposed)} ${counts.length}`;
  for (const count of counts) members += ` ${SIDES.indexOf(count?.side)} ${count?.extra ?? 0}`;
  return {
    maze: facts.file,
    command: `${part[0]} ${switches} ${cell} ${conventions} ${facts.numbers} ${members}\n${rows?.join("\n") ?? facts.rows}`,
    // A search that hangs without an exit can still be judged on the mazes that have one.
    group: PARTS.indexOf(part) * 3 + (from ? 2 : bit(part === "search" && facts.hasExit)),
  };
}

function bit(is: boolean | undefined): number {
  return is ? 1 : 0;
}
