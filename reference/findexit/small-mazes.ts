import { isLegalSize, violation } from "./legality.ts";
import { MAX_SIDE, type Maze, walledIn } from "./maze.ts";

export const SMALL_CELLS = 9;

export function legalSizes(): { height: number; width: number }[] {
  const sides = Array.from({ length: MAX_SIDE }, (_, index) => index + 1);
  return sides
    .flatMap((height) => sides.map((width) => ({ height, width })))
    .filter(({ height, width }) => isLegalSize(height, width));
}

/** Every legal maze of at most nine cells. */
export function smallMazes(): Maze[] {
  return legalSizes()
    .filter(({ height, width }) => height * width <= SMALL_CELLS)
    .flatMap(({ height, width }) =>
      fillings(height * width)
        .map((cells) =>
          Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
        )
        .map(walledIn)
        .filter((maze) => !violation(maze)),
    );
}

/** Every string of that length that starts with O and has at most one E. */
function fillings(length: number): string[] {
  if (length === 1) return ["O"];
  return fillings(length - 1).flatMap((start) =>
    Array.from(start.includes("E") ? "OX" : "OXE", (symbol) => start + symbol),
  );
}
