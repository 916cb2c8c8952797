import { Doubt } from "#grader/judging/check";
import type { Fault } from "#grader/model/finding";
import { explainCrash } from "#grader/sandbox/explain";
import { isInPlayArea, type Maze, playArea, rulesOf, sizeOf } from "#reference/findexit/maze";
import { cellsOf, nameOf, symbolAt } from "#reference/grid";
import { holdsMaze, holdsOrder, isWhole, sizesFor, transposed } from "../observe/construction.ts";
import { check } from "./check.ts";

/** Enough to find one that the program's output shows. */
const MAX_FAULTS = 200;

export const constructorBuildsMaze = check({
  needs: ["parts", "constructions"],
  runs: true,
  *judge({ parts, constructions }, { limits }) {
    let faults = 0;
    for (const construction of constructions.all) {
      if (!parts.order && isWhole(construction, constructions.counts)) continue;
      const { maze, died, array, counts } = construction;
      const at = {
        ...parts.construct?.place,
        on: { maze, seenIn: "constructions" as const, died },
      };
      const sizes = sizesFor(maze, constructions.counts);
      const nth = sizes.findIndex((wanted, index) => wanted !== undefined && counts[index] !== wanted);
      if (!array) {
        const { mistake, did } = died
          ? explainCrash(died, limits)
          : { mistake: "refuses a legal maze", did: "ended the program" };
        yield { ...at, mistake, message: `The constructor ${did}, on this legal maze.` };
      } else if (parts.grid && !holdsMaze(construction)) yield { ...at, ...wrongCell(maze, array) };
      else if (parts.grid && nth >= 0) {
        const held = Math.abs(counts[nth] ?? 0) > 1000 ? "was never set" : `is ${counts[nth]}`;
        const message = `After the constructor, ${parts.counts[nth]?.name} ${held}; for this maze it should be ${sizes[nth]}.`;
        yield { ...at, mistake: "stores wrong sizes", message };
      } else if (parts.order && !holdsOrder(construction)) {
        const message = `After the constructor, ${parts.order.name} holds "${construction.order}"; the file gives the order ${rulesOf(maze).order.join("")}.`;
        yield { ...at, mistake: "loses the order", message };
      } else continue;
      if (++faults === MAX_FAULTS) return;
    }
    if (!parts.grid)
      yield new Doubt("The grader found no member that holds the maze, so it could not look at the border.");
  },
});

function wrongCell(maze: Maze, array: string[]): Fault {
  const rows = maze.rows.map((row, index) => (array[index] ?? "").slice(0, row.length));
  const wrong = cellsOf(maze.rows).filter((cell) => symbolAt(rows, cell) !== symbolAt(maze.rows, cell));
  const inside = wrong.find((cell) => isInPlayArea(maze, cell));
  const cell = inside ?? wrong[0] ?? { row: 0, col: 0 };
  const symbol = symbolAt(rows, cell) ?? "?";
  const held =
    { "?": "was never set", "↵": "holds a line end", "␀": "holds a zero byte", " ": "holds a space" }[
      symbol
    ] ?? `holds "${symbol}"`;
  const misplaced = misplacedBorder(maze, array, inside !== undefined);
  return {
    mistake: misplaced ? "misplaced border" : inside ? "misreads the play area" : "incomplete border",
    message: `After the constructor, ${inside ? "cell" : "the border's cell"} ${nameOf(cell)} ${held}; it should be ${symbolAt(maze.rows, cell)}.${misplaced ?? ""}`,
    pictures: { expected: { rows: [...maze.rows] }, actual: { rows, wrong: cell } },
  };
}

function misplacedBorder(maze: Maze, array: string[], isWrongInside: boolean): string | undefined {
  const [{ height, width }, { wall }] = [sizeOf(maze), rulesOf(maze).symbols];
  if (playArea(maze.rows).every((row, index) => array[index]?.startsWith(row)))
    return " The play area starts at 0,0, which leaves no room for the border above it and to its left.";
  const sides = [
    ["row", array, height, width],
    ["column", transposed(array), width, height],
  ] as const;
  for (const [name, lines, last, length] of sides) {
    const isWalled = (line = ""): boolean => line.slice(1, length + 1) === wall.repeat(length);
    const at = lines.findIndex(
      (line, index) => isWalled(line) && (isWrongInside ? index === last : index > last + 1),
    );
    if (at >= 0 && !isWalled(lines[last + 1]) && !isWalled(lines[at + 1]))
      return ` The border stands in ${name} ${at} of the array, but belongs in ${name} ${last + 1}.`;
  }
  return undefined;
}
