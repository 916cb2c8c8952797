import { cellsOf, redraw, sameCell } from "../grid.ts";
import { violation } from "./legality.ts";
import { connected, type Maze, mazeText, playArea, rulesOf, walledIn, weightOf } from "./maze.ts";

/** Legal mazes that are one cut smaller, smallest first. */
export function smallerMazes(maze: Maze): Maze[] {
  const [area, rules] = [playArea(maze.rows), rulesOf(maze)];
  const { wall, open, exit } = rules.symbols;
  const columns = Array.from(area[0] ?? "", (_, col) => col);
  const cuts = [
    ...area.flatMap((_, row) => [area.slice(0, row), area.toSpliced(row, 1)]),
    ...columns.flatMap((col) => [
      area.map((row) => row.slice(0, col)),
      area.map((row) => row.slice(0, col) + row.slice(col + 1)),
    ]),
    area.map((row) => row.replace(exit, () => open)),
    ...cellsOf(area).map((walled) =>
      redraw(area, (cell, symbol) => (sameCell(cell, walled) ? wall : symbol)),
    ),
  ];
  const legal = cuts
    .map((cut) => connected(walledIn(cut, rules)))
    .filter((each) => !violation(each) && weightOf(each) < weightOf(maze));
  return [...new Map(legal.map((each) => [mazeText(each), each])).values()].sort(
    (a, b) => weightOf(a) - weightOf(b),
  );
}
