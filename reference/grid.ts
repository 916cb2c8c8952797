export interface Cell {
  row: number;
  col: number;
}

export type Direction = "N" | "E" | "S" | "W";

export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

export const DIRECTION_NAMES: Record<Direction, string> = { N: "north", E: "east", S: "south", W: "west" };

/** A direction or a diagonal. */
export type Heading = Direction | "NE" | "SE" | "SW" | "NW";

export const HEADINGS: readonly Heading[] = [...DIRECTIONS, "NE", "SE", "SW", "NW"];

const STEPS: Record<Heading, Cell> = {
  N: { row: -1, col: 0 },
  E: { row: 0, col: 1 },
  S: { row: 1, col: 0 },
  W: { row: 0, col: -1 },
  NE: { row: -1, col: 1 },
  SE: { row: 1, col: 1 },
  SW: { row: 1, col: -1 },
  NW: { row: -1, col: -1 },
};

export function headingName(heading: Heading): string {
  return Array.from(heading, (letter) => DIRECTION_NAMES[letter as Direction]).join("");
}

export function isDirection(letter: string): letter is Direction {
  return Object.hasOwn(DIRECTION_NAMES, letter);
}

export function step({ row, col }: Cell, heading: Heading): Cell {
  return { row: row + STEPS[heading].row, col: col + STEPS[heading].col };
}

export function neighbours(cell: Cell, headings: readonly Heading[] = DIRECTIONS): Cell[] {
  return headings.map((heading) => step(cell, heading));
}

/** The nine cells around a cell, row by row. */
const AROUND: readonly (Heading | undefined)[] = ["NW", "N", "NE", "W", undefined, "E", "SW", "S", "SE"];

/** The heading from one cell to the next, if they touch. */
export function headingTo(from: Cell, to: Cell): Heading | undefined {
  const down = to.row - from.row;
  const across = to.col - from.col;
  return Math.abs(down) <= 1 && Math.abs(across) <= 1 ? AROUND[(down + 1) * 3 + across + 1] : undefined;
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
  const cells: Cell[] = [];
  for (const [row, line] of rows.entries())
    for (let col = 0; col < line.length; col++) cells.push({ row, col });
  return cells;
}

export function redraw(rows: readonly string[], symbolFor: (cell: Cell, symbol: string) => string): string[] {
  return rows.map((line, row) => Array.from(line, (symbol, col) => symbolFor({ row, col }, symbol)).join(""));
}

/** The cells that can be walked to from `start`, by their keys, nearest first. */
export function reachable(
  start: Cell,
  canStep: (to: Cell, from: Cell) => boolean,
  headings: readonly Heading[] = DIRECTIONS,
): Map<number, Cell> {
  const seen = new Map([[keyOf(start), start]]);
  for (const cell of seen.values()) {
    for (const next of neighbours(cell, headings)) {
      if (!seen.has(keyOf(next)) && canStep(next, cell)) seen.set(keyOf(next), next);
    }
  }
  return seen;
}
