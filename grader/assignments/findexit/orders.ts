import type { Job } from "#grader/sandbox/protocol";
import { hasExit, type Maze, mazeText, playArea } from "#reference/findexit/maze";

/** What one whole-number member holds: a side of the play area, plus any rows of border. */
export type Count = { side: "height" | "width"; extra: number } | undefined;

/** A student's own conventions, which a correct array must keep when it is swapped in. */
export interface Layout {
  /** The index in the array of the play area's first row and column. */
  origin: 0 | 1;
  /** The row and column that FindExit is given for the start. */
  callOrigin: 0 | 1;
  /** FindExit takes the column first. */
  transposed: boolean;
  counts: Count[];
  /** The constructor crashes or exits, so the other parts run without it. */
  skipsConstructor: boolean;
}

export interface Order {
  /** The part to run: `main` runs against a stand-in, `whole` without any change. */
  part: "construct" | "print" | "search" | "main" | "whole";
  /** The flag before a search, or the outcome that the stand-in reports. */
  flag?: boolean;
  /** Keep the flag right, whatever the student does to it. */
  steers?: boolean;
  /** The state of the array, if not the maze's own. */
  rows?: readonly string[];
}

const PARTS = ["construct", "print", "search", "main", "whole"];
const SIDES = [undefined, "height", "width"];
export const MAX_COUNTS = 16;

const texts = new WeakMap<Maze, string>();

/** The job that probe/order.cpp reads. */
export function jobFor(maze: Maze, layout: Layout, { part, flag, steers, rows }: Order): Job {
  const { skipsConstructor, origin, callOrigin, transposed, counts } = layout;
  const numbers = [skipsConstructor, flag, steers, origin, callOrigin, transposed, counts.length];
  const sides = counts.map((count) => ` ${SIDES.indexOf(count?.side)} ${count?.extra ?? 0}`).join("");
  const state = rows ? `\n${playArea(rows).join("\n")}` : "";
  if (!texts.has(maze)) texts.set(maze, mazeText(maze));
  return {
    maze: texts.get(maze) ?? "",
    order: `${part[0]} ${numbers.map((each) => Number(each ?? 0)).join(" ")}${sides}${state}`,
    // A search that hangs without an exit can still be judged on the mazes that have one.
    group: PARTS.indexOf(part) * 2 + Number(part === "search" && hasExit(maze)),
  };
}
