import { type Cell, cellsOf, reachable } from "../grid.ts";
import { MazeError, mazeLines, pairOn, refuseRowCount, refuseStrays } from "../maze-file.ts";
import { isLegalSize, SIZE_RULE, violation } from "./legality.ts";
import { isInner, isOpen, type Maze, SYMBOLS, type Symbols } from "./maze.ts";

/**
 * Reads a maze file, or throws a MazeError with the cause and the line. The start is the one given,
 * or that of a last line such as `start 4,4`, or else the open cell farthest from the exit.
 */
export function readMaze(file: string, start?: Cell, { wall, open }: Symbols = SYMBOLS): Maze {
  const [header = { number: 1, text: "" }, exitLine, ...lines] = mazeLines(file);
  const [width, height] = pairOn(header) ?? [0, 0];
  const [row, col] = pairOn(exitLine) ?? [];
  if (!exitLine || row === undefined || col === undefined) {
    throw new MazeError(exitLine?.number ?? header.number, "the exit's row and column must follow the size.");
  }
  if (!isLegalSize(height, width)) {
    throw new MazeError(header.number, `it is ${width} wide and ${height} high, but ${SIZE_RULE}.`);
  }
  const ownStart = startIn(file);
  if (ownStart) lines.pop();
  const stray = RegExp(`[^${`${wall}${open}`.replace(/[\\\]^-]/g, "\\$&")}]`, "iu");
  refuseStrays(lines, stray, `${wall} and ${open === " " ? "spaces" : open}`);
  refuseRowCount(lines, height, header);
  const rows = lines.map(({ number, text }) => {
    // Editors strip the space of an exit in the east wall, and all the spaces that lead to it.
    const row = open === " " ? text.padEnd(width) : text;
    const isWall = (symbol: string): boolean => symbol.toLowerCase() === wall.toLowerCase();
    if (row.length === width)
      return row.replace(/./g, (symbol) => (isWall(symbol) ? SYMBOLS.wall : SYMBOLS.open));
    throw new MazeError(
      number,
      `line ${header.number} gives ${width} columns, but this row has ${text.length}.`,
    );
  });
  const exit = { row, col };
  const maze = { rows, exit, start: start ?? ownStart ?? farthestFrom(exit, rows) };
  const broken = violation(maze);
  if (broken) throw new MazeError((lines[broken.row] ?? exitLine).number, `${broken.rule}.`);
  return maze;
}

export function startIn(file: string): Cell | undefined {
  const last = mazeLines(file).at(-1)?.text ?? "";
  const [, rest] = /^\s*start:?(.*)/i.exec(last) ?? [];
  const pair = pairOn({ number: 0, text: rest ?? "" });
  return pair && { row: pair[0], col: pair[1] };
}

function farthestFrom(exit: Cell, rows: string[]): Cell {
  const fits = (cell: Cell): boolean => isOpen({ rows }, cell) && isInner({ rows }, cell);
  return [...reachable(exit, fits).values()].findLast(fits) ?? cellsOf(rows).find(fits) ?? { row: 1, col: 1 };
}
