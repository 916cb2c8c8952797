import { type Cell, redraw, sameCell } from "../grid.ts";
import { type Maze, playArea, rulesOf } from "./maze.ts";
import { solve } from "./solve.ts";

/** The words of the sample output. `{cell}`, `{row}` and `{col}` are filled in; an empty line is left out. */
export interface Wording {
  heading: string;
  cell: string;
  start: string;
  exploring: string;
  found: string;
  notFound: string;
}

/** What the model program prints for a maze. */
export function canonicalOutput(maze: Maze, wording: Wording): string {
  const { found, trace } = solve(maze);
  const { start, symbols } = rulesOf(maze);
  let rows = maze.rows;
  const lines = [printed(rows, wording), position(wording.start, start)];
  for (const move of trace) {
    if (move.lands === "open" || move.lands === "exit") lines.push(position(wording.exploring, move));
    if (move.lands !== "open") continue;
    rows = redraw(rows, (cell, symbol) => (sameCell(cell, move) ? symbols.visited : symbol));
    lines.push(printed(rows, wording));
  }
  lines.push(found ? wording.found : wording.notFound);
  return `${lines.filter((line) => line !== "").join("\n")}\n`;
}

/** What Print shows for one state of the array. */
export function printed(rows: readonly string[], wording: Wording): string {
  const grid = playArea(rows).map((row) =>
    row.replace(/./g, (cell) => wording.cell.replaceAll("{cell}", () => cell)),
  );
  return [...(wording.heading === "" ? [] : [wording.heading]), ...grid].join("\n");
}

function position(template: string, { row, col }: Cell): string {
  return template.replaceAll("{row}", String(row)).replaceAll("{col}", String(col));
}
