import type { Fault } from "#grader/model/finding";
import { mazeText, sizeOf } from "#reference/findexit/maze";
import { cellsOf, nameOf, symbolAt } from "#reference/grid";
import type { Construction } from "../construction.ts";
import type { Layout } from "../orders.ts";

export function constructorBuildsMaze(
  { maze, rows, counts }: Construction & { rows: string[] },
  layout: Layout,
  names: string[],
): Fault | undefined {
  const size = sizeOf(maze);
  const seen = {
    maze: mazeText(maze),
    expected: `${maze.rows.join("\n")}\n`,
    actual: `${rows.join("\n")}\n`,
  };
  const wrong =
    maze.rows.join() === rows.join()
      ? []
      : cellsOf(maze.rows).filter((cell) => symbolAt(rows, cell) !== symbolAt(maze.rows, cell));
  const inside = wrong.find(
    ({ row, col }) => row >= 1 && col >= 1 && row <= size.height && col <= size.width,
  );
  const cell = inside ?? wrong[0];
  if (cell) {
    const symbol = symbolAt(rows, cell) ?? "?";
    const held =
      { "?": "was never set", "↵": "holds a line end", " ": "holds a space" }[symbol] ?? `holds "${symbol}"`;
    return {
      ...seen,
      mistake: inside ? "misreads the play area" : "incomplete border",
      message: `After the constructor, ${inside ? "cell" : "the border's cell"} ${nameOf(cell)} ${held}; it should be ${symbolAt(maze.rows, cell)}.`,
      pictures: { expected: { rows: [...maze.rows] }, actual: { rows, wrong: cell } },
    };
  }
  for (const [index, count] of layout.counts.entries()) {
    if (!count || counts[index] === size[count.side] + count.extra) continue;
    const held = Math.abs(counts[index] ?? 0) > 1000 ? "was never set" : `is ${counts[index]}`;
    const message = `After the constructor, ${names[index]} ${held}; for this maze it should be ${size[count.side] + count.extra}.`;
    return { mistake: "stores wrong sizes", message, maze: seen.maze };
  }
  return undefined;
}
