import { hasExit, type Maze, playArea } from "#reference/findexit/maze";
import type { Wording } from "#reference/findexit/output";
import { solve } from "#reference/findexit/solve";
import { withoutEscapes } from "../shared/read-grid.ts";

export interface Grids {
  /** Each is a play area, with walls where the maze has them. */
  grids: string[][];
  /** Rows of cells that are no part of such a grid. */
  leftOver: string[];
}

/** Reads the grids out of an output, past headings, position lines, spacing and a whole X border. */
export function readGrids(output: string, maze: Maze): Grids {
  const area = playArea(maze.rows);
  const [height, width] = [area.length, area[0]?.length ?? 0];
  const lines = withoutEscapes(output)
    .replace(/[ \t|,[\]]/g, "")
    .split("\n")
    .map((line) => /^(?:\d:?)?([OXE*]+)$/.exec(line)?.[1])
    .filter((line) => line !== undefined);
  const wallsOf = (rows: string[]): string => rows.join().replace(/[OE*]/g, " ");
  const walls = wallsOf(area);
  const isEdge = (line = ""): boolean => line.length >= width + 2 && /^X+$/.test(line);
  const result: Grids = { grids: [], leftOver: [] };
  for (let at = 0; at < lines.length; ) {
    const bordered = isEdge(lines[at]) && isEdge(lines[at + height + 1]);
    const rows = lines.slice(at + Number(bordered), at + Number(bordered) + height);
    const grid = bordered
      ? rows.map((row) =>
          /^X+$/.test(row[0] + row.slice(width + 1)) && row.length > width + 1 ? row.slice(1, width + 1) : "",
        )
      : rows;
    // A rule of stars above a grid is no row of it, even where it would fit as one.
    const isRule = /^\*{3,}$/.test(lines[at] ?? "");
    const fitsLower =
      isRule &&
      lines.length <= height + 2 &&
      wallsOf(lines.slice(at + 1, at + 1 + height)) === walls &&
      !/^\*+$/.test(lines[at + height] ?? "*");
    if (wallsOf(grid) === walls && !fitsLower) {
      result.grids.push(grid);
      at += height + (bordered ? 2 : 0);
    } else {
      if (!isRule && !(isEdge(lines[at]) && isEdge(lines[at - 1]))) result.leftOver.push(lines[at] ?? "");
      at++;
    }
  }
  return result;
}

/** True if the phrase stands in the output, in any letter case and with any punctuation. */
export function says(output: string, phrase: string): boolean {
  return withoutEscapes(output)
    .split("\n")
    .some((line) => wordsOf(line).includes(wordsOf(phrase)));
}

export function hasWordsOf(output: string, phrase: string): boolean {
  const words = wordsOf(phrase).trim().split(" ");
  return output.split("\n").some((line) => words.every((word) => wordsOf(line).includes(` ${word}`)));
}

/** The grids and the verdict of an output, as one string to compare. */
export function gistOf(output: string, maze: Maze, wording: Wording): string {
  return JSON.stringify([readGrids(output, maze).grids, verdictsIn(output, wording)]);
}

/** True if the output shows the reference's states in order, printed before or after marking, and its verdict. */
export function agreesWithReference(output: string, maze: Maze, wording: Wording): boolean {
  const area = playArea(maze.rows).join("");
  const width = (maze.rows[0]?.length ?? 2) - 2;
  const states = [area];
  for (const { row, col } of solve(maze).trace.filter((move) => move.lands === "open")) {
    const [last = area, at] = [states.at(-1), (row - 1) * width + col - 1];
    states.push(`${last.slice(0, at)}*${last.slice(at + 1)}`);
  }
  // main may print before and after the search, and the exit may be marked by then.
  const exit = area.indexOf("E");
  const shown = readGrids(output, maze)
    .grids.map((grid) => grid.join(""))
    .map((cells) => (exit < 0 ? cells : `${cells.slice(0, exit)}E${cells.slice(exit + 1)}`))
    .filter((cells, index, all) => cells !== all[index - 1]);
  const allowed = [states, states.slice(1), states.slice(0, -1)].map((each) => each.join());
  return allowed.includes(shown.join()) && verdictsIn(output, wording).includes(hasExit(maze));
}

function verdictsIn(output: string, { found, notFound }: Wording): boolean[] {
  const end = output.slice(-2000);
  return [true, false].filter((outcome) => says(end, outcome ? found : notFound));
}

function wordsOf(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()} `;
}
