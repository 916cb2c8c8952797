import type { Evidence, Frame } from "#grader/model/evidence";
import { checkPath, type Walk } from "#reference/creature/check-path";
import { isOpen, type Maze, SYMBOLS } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import {
  type Cell,
  DIRECTION_NAMES,
  type Direction,
  isDirection,
  keyOf,
  nameOf,
  redraw,
  step,
} from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { replayOf } from "../../shared/replay.ts";
import type { Attempt } from "../probe/probe.ts";
import { pictureOf } from "./reproduce.ts";

const SHOWN_STEPS = 2000;

/** Draws a wrong path beside the legal route that is most like it. Step n is the path's nth letter, and frame n. */
export function pathEvidence(attempt: Attempt, message: string, order: Direction[] | undefined): Evidence {
  const { maze, path = "" } = attempt;
  const walk = checkPath(maze, path);
  const expected = order ? (solve(maze, order).path ?? "") : closestRoute(maze, path, walk);
  const parting = Array.from(path).findIndex((letter, index) => letter !== expected[index]) + 1;
  const right = cellsAlong(maze, expected);
  const shown = cellsAlong(maze, path.slice(0, SHOWN_STEPS)).slice(
    0,
    Math.max(walk.cells.length, parting + 1),
  );
  const picture = pictureOf(attempt);
  const frames =
    shown.length > 1 &&
    replayOf(picture.rows, framesOf(attempt, right, expected), framesOf(attempt, shown, path));
  const steps = frames ? frames.actual.length - 1 : 0;
  const why = steps + 1 === walk.cells.length ? "it is legal no further" : "the rest is too long to show";
  const isTold = !shown[parting] || parting === 0 || RegExp(`step ${parting}\\b`).test(message);
  return {
    message: isTold ? message : `${message} It leaves the route at step ${parting}.`,
    expected: `Path: ${expected}`,
    actual: `Path: ${excerpt(path)}`,
    pictures: {
      expected: { ...picture, route: right },
      actual: { ...picture, route: shown, wrong: (parting > 0 && shown[parting]) || shown.at(-1) },
    },
    replay: frames
      ? {
          ...frames,
          of: "path",
          cut:
            steps < path.length
              ? `Your path is cut after step ${steps} of ${path.length}: ${why}.`
              : undefined,
        }
      : undefined,
  };
}

/** The legal route that follows the student's path for longest. */
function closestRoute(maze: Maze, path: string, { cells, fault }: Walk): string {
  for (let kept = fault?.index ?? path.length; kept > 0; kept--) {
    const behind = new Set(cells.slice(0, kept).map(keyOf));
    const rows = redraw(maze.rows, (cell, symbol) => (behind.has(keyOf(cell)) ? SYMBOLS.wall : symbol));
    const onward = solve({ rows, exit: maze.exit, start: cells[kept] ?? maze.start }).path;
    if (onward !== undefined) return path.slice(0, kept) + onward;
  }
  return solve(maze).path ?? "";
}

function cellsAlong({ start }: Maze, path: string): Cell[] {
  const cells = [start];
  for (const letter of path) {
    if (!isDirection(letter)) break;
    cells.push(step(cells.at(-1) ?? start, letter));
  }
  return cells;
}

function framesOf({ maze, setup }: Attempt, cells: Cell[], path: string): Frame[] {
  return cells.map((at, index) => {
    const letter = path.charAt(index - 1);
    const says = isDirection(letter)
      ? `Goes ${DIRECTION_NAMES[letter]} to ${nameOf(at)}`
      : `Starts at ${nameOf(at)}`;
    return { at, says, marks: isOpen(maze, at) ? [{ ...at, symbol: setup.symbols.path }] : [] };
  });
}
