import { MazeError, mazeLines, pairOn, refuseRowCount, refuseStrays } from "../maze-file.ts";
import { isLegalSize, SIZE_RULE, violation } from "./legality.ts";
import { type Maze, walledIn } from "./maze.ts";

/** Reads a maze file, or throws a MazeError with the rule it breaks and the place. */
export function readMaze(file: string): Maze {
  const [header = { number: 1, text: "" }, ...lines] = mazeLines(file);
  const [height, width] = pairOn(header) ?? [0, 0];
  if (!isLegalSize(height, width)) {
    throw new MazeError(header.number, `the size is ${height}×${width}, but ${SIZE_RULE}.`);
  }
  refuseStrays(lines, /[^OXE\s,;]/iu, "the letters O, X and E");
  refuseRowCount(lines, height, header);
  const rows = lines.map(({ number, text }) => {
    const row = text.replace(/[\s,;]/g, "").toUpperCase();
    if (row.length === width) return row;
    throw new MazeError(
      number,
      `line ${header.number} gives ${width} columns, but this row has ${row.length}.`,
    );
  });
  const maze = walledIn(rows);
  const broken = violation(maze);
  if (broken) throw new MazeError((lines[broken.row - 1] ?? header).number, `${broken.rule}.`);
  return maze;
}
