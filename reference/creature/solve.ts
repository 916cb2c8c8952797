import { type Cell, DIRECTIONS, type Direction, keyOf, redraw, sameCell, step } from "../grid.ts";
import { drawn, isOpen, type Maze, SYMBOLS, type Symbols } from "./maze.ts";

/** One of the four orders that give the handout's picture. */
export const DEFAULT_ORDER: readonly Direction[] = ["W", "E", "N", "S"];
export const NO_ROUTE = "X";

export interface Solution {
  /** Undefined when there is no route. */
  path?: string;
  /** The cells of the path, from the start to the exit. */
  route: Cell[];
  /** The cells that were explored and left again. */
  deadEnds: Cell[];
}

/** Reads an order such as `NESW` or `n,e,s,w`. */
export function readOrder(text: string): Direction[] | undefined {
  const letters = text.toUpperCase().replace(/[\s,]/g, "");
  if (letters.length !== 4 || !DIRECTIONS.every((each) => letters.includes(each))) return undefined;
  return DIRECTIONS.toSorted((a, b) => letters.indexOf(a) - letters.indexOf(b));
}

/** Backtracks like the recursive solver, on a stack of its own so that no maze is too deep. */
export function solve(maze: Maze, order: readonly Direction[] = DEFAULT_ORDER): Solution {
  const seen = new Set([keyOf(maze.start)]);
  const stack = [{ cell: maze.start, tried: 0, letter: "" }];
  const deadEnds: Cell[] = [];
  for (let top = stack.at(-1); top && !sameCell(top.cell, maze.exit); top = stack.at(-1)) {
    const direction = order[top.tried++];
    if (!direction) {
      deadEnds.push(top.cell);
      stack.pop();
      continue;
    }
    const cell = step(top.cell, direction);
    if (!isOpen(maze, cell) || seen.has(keyOf(cell))) continue;
    seen.add(keyOf(cell));
    stack.push({ cell, tried: 0, letter: direction });
  }
  const path = stack.length > 0 ? stack.map((each) => each.letter).join("") : undefined;
  return { path, route: stack.map((each) => each.cell), deadEnds };
}

/** The maze with `*` on the route and `+` on the dead ends. */
export function marked(maze: Maze, { route, deadEnds }: Solution, symbols: Symbols = SYMBOLS): string[] {
  const marks = new Map(deadEnds.map((cell) => [keyOf(cell), symbols.visited]));
  for (const cell of route) marks.set(keyOf(cell), symbols.path);
  return redraw(drawn(maze, symbols), (cell, symbol) => marks.get(keyOf(cell)) ?? symbol);
}

export function canonicalOutput(
  maze: Maze,
  order = DEFAULT_ORDER,
  noRoute = NO_ROUTE,
  symbols: Partial<Symbols> = {},
): string {
  const solution = solve(maze, order);
  return `Path: ${solution.path ?? noRoute}\n${marked(maze, solution, { ...SYMBOLS, ...symbols }).join("\n")}\n`;
}
