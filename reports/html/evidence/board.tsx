import type { ComponentChildren, VNode } from "preact";
import type { Cell } from "#grader/model/evidence";
import { glyphOf, type Kinds, kindOf } from "./kinds.ts";

export interface Size {
  height: number;
  width: number;
}

/** The side of a cell, in the drawing's units. */
export const UNIT = 10;
/** A legal maze has under 100 rows and columns; a student's picture of it may have any number. */
const MOST_CELLS = 110;
/** Two mazes of more columns than this are too small side by side on a phone. */
const MOST_NARROW = 7;

export function gridOf(rows: string[]): string[][] {
  return rows.slice(0, MOST_CELLS).map((row) => [...row.slice(0, MOST_CELLS)]);
}

export function sizeOf(grid: string[][]): Size {
  return { height: grid.length, width: Math.max(0, ...grid.map((row) => row.length)) };
}

/** A cell's corner. One that is off the grid is drawn in the margin. */
export function cornerOf({ row, col }: Cell, { height, width }: Size): [x: number, y: number] {
  return [Math.max(-1, Math.min(width, col)) * UNIT, Math.max(-1, Math.min(height, row)) * UNIT];
}

/** A maze with its row and column numbers. Each kind of cell is one path, which keeps 99×99 small. */
export function Board(props: {
  grid: string[][];
  kinds: Kinds;
  label: string;
  children?: ComponentChildren;
}): VNode {
  const { grid, kinds, label, children } = props;
  const { height, width } = sizeOf(grid);
  const longest = Math.max(height, width);
  const pixels = Math.max(6, Math.min(34, Math.floor(400 / (longest + 2))));
  const every = longest <= 22 ? 1 : longest <= 50 ? 5 : 10;
  const font = every === 1 ? 4.2 : Math.min(16, 110 / pixels);
  const margin = Math.max(UNIT + 1, Math.round(font * 2));
  const [across, down] = [(width + 1) * UNIT + margin + 1, (height + 1) * UNIT + margin + 1];
  const ticks = (length: number): number[] => [...Array(length).keys()].filter((n) => n % every === 0);
  return (
    <svg
      class={width > MOST_NARROW ? "board wide" : "board"}
      role="img"
      aria-label={label}
      viewBox={`${-margin} ${-margin} ${across} ${down}`}
      width={Math.round((across * pixels) / UNIT)}
    >
      <g class="axis" font-size={font.toFixed(1)}>
        {ticks(width).map((col) => (
          <text x={col * UNIT + 5} y={-margin * 0.4}>
            {col}
          </text>
        ))}
        {ticks(height).map((row) => (
          <text x={-margin * 0.45} y={row * UNIT + 5}>
            {row}
          </text>
        ))}
      </g>
      {[...runsOf(grid, kinds)].map(([kind, outline]) => (
        <path class={kind} d={outline} />
      ))}
      {longest <= 50 && <path class="rule" d={rulesOf(height, width)} />}
      {grid.map((symbols, row) => glyphRow(symbols, row, kinds))}
      {children}
    </svg>
  );
}

function runsOf(grid: string[][], kinds: Kinds): Map<string, string> {
  const outlines = new Map<string, string>();
  for (const [row, symbols] of grid.entries()) {
    let from = 0;
    for (let col = 1; col <= symbols.length; col++) {
      if (symbols[col] === symbols[from]) continue;
      const kind = kindOf(symbols[from] ?? "", kinds);
      const run = `M${from * UNIT} ${row * UNIT}H${col * UNIT}v${UNIT}H${from * UNIT}`;
      outlines.set(kind, (outlines.get(kind) ?? "") + run);
      from = col;
    }
  }
  return outlines;
}

function rulesOf(height: number, width: number): string {
  const across = Array.from({ length: height + 1 }, (_, row) => `M0 ${row * UNIT}h${width * UNIT}`);
  const down = Array.from({ length: width + 1 }, (_, col) => `M${col * UNIT} 0v${height * UNIT}`);
  return [...across, ...down].join("");
}

function glyphRow(symbols: string[], row: number, kinds: Kinds): VNode | null {
  const places: number[] = [];
  let glyphs = "";
  for (const [col, symbol] of symbols.entries()) {
    const glyph = glyphOf(symbol, kinds);
    if (glyph) places.push(col * UNIT + 5);
    glyphs += glyph;
  }
  if (glyphs === "") return null;
  return (
    <text class="glyph" x={places.join(" ")} y={row * UNIT + 5}>
      {glyphs}
    </text>
  );
}
