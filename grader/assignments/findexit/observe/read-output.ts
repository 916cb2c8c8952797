import { type Maze, playArea, rulesOf, sizeOf } from "#reference/findexit/maze";
import { solve } from "#reference/findexit/solve";
import { linesOf, withoutRowLabel } from "../../shared/read-grid.ts";
import { remembered } from "../remembered.ts";

export interface Grids {
  /** Each is a play area, with walls where the maze has them. */
  grids: string[][];
  /** Rows of cells that are no part of such a grid. */
  leftOver: string[];
}

/** What may stand between cells or frame them, unless it is a symbol of the edition. */
const FRAMING = /[\s|,;:[\](){}<>_+=\u2500-\u257f-]/g;

/** Reads the grids out of an output, past headings, position lines, row labels, spacing and a whole border. */
export function readGrids(output: string, maze: Maze): Grids {
  const [{ height, width }, { symbols }] = [sizeOf(maze), rulesOf(maze)];
  const lines = rowsIn(output, Object.values(symbols).join(""));
  const consistsOf = (symbol: string, line = ""): boolean =>
    line !== "" && line === symbol.repeat(line.length);
  const walls = playArea(maze.rows);
  const hasTheWalls = (rows: string[]): boolean =>
    walls.every((row, index) => {
      const shown = rows[index] ?? "";
      let col = 0;
      while (col < width && (row[col] === symbols.wall) === (shown[col] === symbols.wall)) col++;
      return shown.length === width && col === width;
    });
  const isEdge = (line = ""): boolean => line.length >= width + 2 && consistsOf(symbols.wall, line);
  const withoutSides = (row: string): string =>
    row.length > width + 1 && consistsOf(symbols.wall, row[0] + row.slice(width + 1))
      ? row.slice(1, width + 1)
      : "";
  const result: Grids = { grids: [], leftOver: [] };
  for (let at = 0; at < lines.length; ) {
    const bordered = isEdge(lines[at]) && isEdge(lines[at + height + 1]);
    const lower = lines.slice(at + 1, at + 1 + height);
    const grid = bordered ? lower.map(withoutSides) : lines.slice(at, at + height);
    // A rule of stars above a grid is no row of it, even where it would fit as one.
    const isRule = (lines[at] ?? "").length >= 3 && consistsOf(symbols.visited, lines[at]);
    const fitsLower =
      isRule &&
      lines.length <= height + 2 &&
      hasTheWalls(lower) &&
      !consistsOf(symbols.visited, lower.at(-1));
    if (hasTheWalls(grid) && !fitsLower) {
      result.grids.push(grid);
      at += height + (bordered ? 2 : 0);
    } else {
      if (!isRule && !(isEdge(lines[at]) && isEdge(lines[at - 1]))) result.leftOver.push(lines[at] ?? "");
      at++;
    }
  }
  return result;
}

/** The states that an output shows, each once in a row. The exit reads as unmarked, since a search may mark it. */
export function statesIn(output: string, maze: Maze): string[] {
  const { exit } = rulesOf(maze).symbols;
  const at = playArea(maze.rows).join("").indexOf(exit);
  return readGrids(output, maze)
    .grids.map((grid) => grid.join(""))
    .map((cells) => (at < 0 ? cells : cells.slice(0, at) + exit + cells.slice(at + 1)))
    .filter((cells, index, all) => cells !== all[index - 1]);
}

const referenceStates = remembered((maze: Maze) => {
  const states = [playArea(maze.rows).join("")];
  for (const { row, col } of solve(maze).trace.filter((move) => move.lands === "open")) {
    const [last = "", at] = [states.at(-1), (row - 1) * sizeOf(maze).width + col - 1];
    states.push(last.slice(0, at) + rulesOf(maze).symbols.visited + last.slice(at + 1));
  }
  return [states, states.slice(1), states.slice(0, -1)].map((each) => each.join());
});

/** True for the reference's states in order, printed before or after marking. main may print before and after. */
export function areReferenceStates(shown: string[], maze: Maze): boolean {
  return referenceStates(maze).includes(shown.join());
}

function rowsIn(output: string, symbols: string): string[] {
  const cellsOf = (line: string): string | undefined => {
    const cells = line.replace(FRAMING, (mark) => (symbols.includes(mark) ? mark : ""));
    return cells !== "" && [...cells].every((cell) => symbols.includes(cell)) ? cells : undefined;
  };
  // Most lines come again and again.
  const read = new Map<string, string | undefined>();
  return linesOf(output)
    .map((line) => {
      if (!read.has(line)) read.set(line, cellsOf(line) ?? cellsOf(withoutRowLabel(line)));
      return read.get(line);
    })
    .filter((row) => row !== undefined);
}
