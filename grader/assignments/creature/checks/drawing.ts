import { checkPath } from "#reference/creature/check-path";
import { isOpen, type Symbols } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import { type Cell, cellsOf, keyOf, nameOf, reachable, symbolAt } from "#reference/grid";
import { type Legend, readWithLegend } from "../../shared/read-legend.ts";
import { gridOf } from "../observe/loads.ts";
import type { Attempt } from "../probe/probe.ts";

/** A printed maze, with the route that it should show. */
export interface Drawing {
  attempt: Attempt;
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

export interface WrongMark {
  mistake: string;
  message: string;
  cell?: Cell;
}

export function drawingOf(attempt: Attempt, legend: Legend): Drawing {
  const { maze, path = "", picture = "" } = attempt;
  const walk = checkPath(maze, path);
  const route = walk.fault ? solve(maze).route : walk.cells;
  const keys = new Set(route.map(keyOf));
  const off = cellsOf(maze.rows).filter((cell) => isOpen(maze, cell) && !keys.has(keyOf(cell)));
  return {
    attempt,
    rows: readWithLegend(picture, gridOf(attempt), legend),
    route,
    on: route.slice(1, -1),
    off,
  };
}

export function marksIn(drawings: Drawing[], { wall, open, path, visited }: Symbols): Marks {
  const used = (part: "on" | "off", usual: string, taken: string[]): Set<string> => {
    const seen = new Set(
      drawings.flatMap((each) => each[part].map((cell) => symbolAt(each.rows, cell) ?? open)),
    );
    return new Set(
      seen.has(usual) ? usual : [...seen].filter((each) => ![wall, open, ...taken].includes(each)),
    );
  };
  const route = used("on", path, [visited]);
  return { route, explored: used("off", visited, [path, ...route]) };
}

export function wrongMarkIn(
  { attempt: { maze, setup }, rows, route, on, off }: Drawing,
  marks: Marks,
): WrongMark | undefined {
  const { wall, open } = setup.symbols;
  const at = (cell: Cell): string => symbolAt(rows, cell) ?? open;
  const wrong = (cell: Cell | undefined, mistake: string, but: string): WrongMark | undefined =>
    cell && {
      mistake,
      cell,
      message: `In the printed maze, ${nameOf(cell)} ${at(cell) === " " ? "is blank" : `shows ${at(cell)}`}, but ${but}.`,
    };
  if (rows.every((row) => row.trim() === ""))
    return { mistake: "prints nothing", message: "Printing the Maze shows nothing." };
  const trodden = new Set([...route, ...off.filter((cell) => at(cell) !== open)].map(keyOf));
  const joined = reachable(maze.start, (cell) => trodden.has(keyOf(cell)));
  return (
    wrong(
      cellsOf(maze.rows).find((cell) => !isOpen(maze, cell) && at(cell) !== wall),
      "walls changed",
      "it is a wall",
    ) ??
    wrong(
      on.find((cell) => !marks.route.has(at(cell))),
      "route not starred",
      "it is on the route",
    ) ??
    wrong(
      off.find((cell) => at(cell) !== open && !marks.explored.has(at(cell))),
      "dead ends marked wrongly",
      "it is not on the route",
    ) ??
    wrong(
      off.find((cell) => trodden.has(keyOf(cell)) && !joined.has(keyOf(cell))),
      "explored cells left blank",
      "the cells that lead to it are not marked as explored",
    )
  );
}
