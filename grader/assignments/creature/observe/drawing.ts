import { checkPath } from "#reference/creature/check-path";
import { isOpen, type Symbols } from "#reference/creature/maze";
import { type Cell, cellsOf, keyOf, symbolAt } from "#reference/grid";
import { type Legend, readWithLegend } from "../../shared/read-legend.ts";
import { oncePerDigest } from "../probe/digests.ts";
import type { Attempt } from "../probe/probe.ts";
import { gridOf } from "./loads.ts";
import { referenceOn } from "./searches.ts";

/** A printed maze, with the route that it should show. */
export interface Drawing {
  rows: string[];
  route: Cell[];
  /** The open cells on and off that route, but for the start and the exit, which may show anything. */
  on: Cell[];
  off: Cell[];
}

/** The symbols that this student uses for the route and for explored cells. */
export interface Marks {
  route: Set<string>;
  explored: Set<string>;
}

export function drawingOf(attempt: Attempt, legend: Legend): Drawing {
  const { maze, path = "", picture = "" } = attempt;
  const walk = checkPath(maze, path);
  const route = walk.fault ? referenceOn(maze).route : walk.cells;
  const keys = new Set(route.map(keyOf));
  const off = cellsOf(maze.rows).filter((cell) => isOpen(maze, cell) && !keys.has(keyOf(cell)));
  return { rows: readWithLegend(picture, gridOf(attempt), legend), route, on: route.slice(1, -1), off };
}

const symbolsOnce = oncePerDigest<Record<"on" | "off", string[]>>();

export function marksIn(attempts: Attempt[], legend: Legend, { wall, open, path, visited }: Symbols): Marks {
  const all = attempts.map((attempt) =>
    symbolsOnce(attempt.digest, JSON.stringify(legend), () => {
      const { rows, on, off } = drawingOf(attempt, legend);
      const symbolsAt = (cells: Cell[]): string[] => [
        ...new Set(cells.map((cell) => symbolAt(rows, cell) ?? open)),
      ];
      return { on: symbolsAt(on), off: symbolsAt(off) };
    }),
  );
  const used = (part: "on" | "off", usual: string, taken: string[]): Set<string> => {
    const seen = new Set(all.flatMap((each) => each[part]));
    return new Set(
      seen.has(usual) ? usual : [...seen].filter((each) => ![wall, open, ...taken].includes(each)),
    );
  };
  const route = used("on", path, [visited]);
  return { route, explored: used("off", visited, [path, ...route]) };
}
