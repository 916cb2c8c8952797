export interface Cell {
  row: number;
  col: number;
}

export type Direction = "N" | "E" | "S" | "W";

export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

export const DIRECTION_NAMES: Record<Direction, string> = { N: "north", E: "east", S: "south", W: "west" };

export function isDirection(letter: string): letter is Direction {
  return Object.hasOwn(DIRECTION_NAMES, letter);
}

export function step({ row, col }: Cell, direction: Direction): Cell {
  if (direction === "N") return { row: row - 1, col };
  if (direction === "E") return { row, col: col + 1 };
  if (direction === "S") return { row: row + 1, col };
  return { row, col: col - 1 };
}

export function neighbours(cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => step(cell, direction));
}

/** The direction from one cell to the next, if they are neighbours. */
export function directionTo(from: Cell, to: Cell): Direction | undefined {
  if (from.col === to.col && Math.abs(from.row - to.row) === 1) return to.row < from.row ? "N" : "S";
  if (from.row === to.row && Math.abs(from.col - to.col) === 1) return to.col < from.col ? "W" : "E";
  return undefined;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

/** A number that stands for the cell in sets and maps. */
export function keyOf({ row, col }: Cell): number {
  return row * 1024 + col;
}

export function nameOf({ row, col }: Cell): string {
  return `${row},${col}`;
}

export function symbolAt(rows: readonly string[], { row, col }: Cell): string | undefined {
  return rows[row]?.[col];
}

export function cellsOf(rows: readonly string[]): Cell[] {
  return rows.flatMap((line, row) => Array.from(line, (_, col) => ({ row, col })));
}

export function redraw(rows: readonly string[], symbolFor: (cell: Cell, symbol: string) => string): string[] {
  return rows.map((line, row) => Array.from(line, (symbol, col) => symbolFor({ row, col }, symbol)).join(""));
}

/** The cells that can be walked to from `start`, by their keys, nearest first. */
export function reachable(start: Cell, canStep: (to: Cell, from: Cell) => boolean): Map<number, Cell> {
  const seen = new Map([[keyOf(start), start]]);
  for (const cell of seen.values()) {
    for (const next of neighbours(cell)) {
      if (!seen.has(keyOf(next)) && canStep(next, cell)) seen.set(keyOf(next), next);
    }
  }
  return seen;
}
