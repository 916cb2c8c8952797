import type { Fault } from "#grader/model/finding";
import { checkPath } from "#reference/creature/check-path";
import { isOpen, type Maze } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import { type Cell, cellsOf, keyOf, nameOf, reachable, symbolAt } from "#reference/grid";
import type { Attempt } from "./driver.ts";
import { type Legend, readPicture } from "./picture.ts";

/** A printed maze, with the route that it should show. */
export interface Drawing {
  maze: Maze;
  rows: string[];
  route: Cell[];
  /** The open cells on and off that route, but for the start and the exit, which may show anything. */
  on: Cell[];
  off: Cell[];
}

/** The symbols that this student uses for the route and for explored cells. */
export interface Symbols {
  route: Set<string>;
  explored: Set<string>;
}

export type Slip = Pick<Fault, "mistake" | "message"> & { cell?: Cell };

export function drawingOf({ maze, path = "", picture = "" }: Attempt, legend: Legend): Drawing {
  const walk = checkPath(maze, path);
  const route = walk.fault ? solve(maze).route : walk.cells;
  const keys = new Set(route.map(keyOf));
  const off = cellsOf(maze.rows).filter((cell) => isOpen(maze, cell) && !keys.has(keyOf(cell)));
  return { maze, rows: readPicture(picture, maze, legend), route, on: route.slice(1, -1), off };
}

export function symbolsOf(drawings: Drawing[]): Symbols {
  const used = (part: "on" | "off", usual: string, taken: string[]): Set<string> => {
    const seen = new Set(
      drawings.flatMap((each) => each[part].map((cell) => symbolAt(each.rows, cell) ?? " ")),
    );
    return new Set(
      seen.has(usual) ? usual : [...seen].filter((each) => !["x", " ", ...taken].includes(each)),
    );
  };
  const route = used("on", "*", ["+"]);
  return { route, explored: used("off", "+", ["*", ...route]) };
}

export function slipIn({ maze, rows, route, on, off }: Drawing, symbols: Symbols): Slip | undefined {
  const at = (cell: Cell): string => symbolAt(rows, cell) ?? " ";
  const shows = (cell: Cell): string =>
    `${nameOf(cell)} ${at(cell) === " " ? "is blank" : `shows ${at(cell)}`}`;
  if (rows.every((row) => row.trim() === ""))
    return { mistake: "prints nothing", message: "Printing the Maze shows nothing." };
  const wall = cellsOf(maze.rows).find((cell) => !isOpen(maze, cell) && at(cell) !== "x");
  if (wall) return { mistake: "walls changed", message: `The wall at ${shows(wall)}.`, cell: wall };
  const bare = on.find((cell) => !symbols.route.has(at(cell)));
  if (bare)
    return { mistake: "route not starred", message: `${shows(bare)}, but it is on the route.`, cell: bare };
  const stray = off.find((cell) => at(cell) !== " " && !symbols.explored.has(at(cell)));
  if (stray)
    return {
      mistake: "dead ends marked wrongly",
      message: `${shows(stray)}, but it is not on the route.`,
      cell: stray,
    };
  const trodden = new Set([...route, ...off.filter((cell) => at(cell) !== " ")].map(keyOf));
  const joined = reachable(maze.start, (cell) => trodden.has(keyOf(cell)));
  const cell = off.find((each) => trodden.has(keyOf(each)) && !joined.has(keyOf(each)));
  const message = cell && `${shows(cell)}, but the cells that lead to it are not marked as explored.`;
  return message ? { mistake: "explored cells left blank", message, cell } : undefined;
}
