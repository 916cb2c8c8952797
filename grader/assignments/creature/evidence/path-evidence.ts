import type { Evidence, Frame } from "#grader/model/evidence";
import { checkPath } from "#reference/creature/check-path";
import { isOpen, type Maze } from "#reference/creature/maze";
import { shapeOf } from "#reference/creature/routes";
import { solve } from "#reference/creature/solve";
import { type Cell, DIRECTION_NAMES, type Direction, isDirection, nameOf, step } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { replayOf } from "../../shared/replay.ts";
import type { Attempt } from "../probe/probe.ts";
import { pictureOf } from "./reproduce.ts";

const SHOWN_STEPS = 2000;

/** Draws a wrong path beside the reference's. Step n is the path's nth letter, and frame n. */
export function pathEvidence(attempt: Attempt, message: string, order: Direction[] | undefined): Evidence {
  const { maze, path = "" } = attempt;
  const walk = checkPath(maze, path);
  const { path: expected = "", route: right } = solve(maze, order);
  const differsAt = Array.from(path).findIndex((letter, index) => letter !== expected[index]) + 1;
  // Where there is a choice of routes, a legal step that is not the reference's is no fault.
  const hasChoice = !order && shapeOf(maze) === "loops";
  const isOwnRoute = hasChoice && differsAt > 0 && differsAt <= (walk.fault?.index ?? 0);
  const parting = isOwnRoute ? 0 : differsAt;
  const shown = cellsAlong(maze, path.slice(0, SHOWN_STEPS)).slice(
    0,
    Math.max(walk.cells.length, parting + 1),
  );
  const picture = pictureOf(attempt);
  const frames =
    shown.length > 1 &&
    !isOwnRoute &&
    replayOf(picture.rows, framesOf(attempt, right, expected), framesOf(attempt, shown, path));
  const steps = frames ? frames.actual.length - 1 : 0;
  const why = steps + 1 === walk.cells.length ? "it is legal no further" : "the rest is too long to show";
  const isTold = !shown[parting] || parting === 0 || RegExp(`step ${parting}\\b`).test(message);
  return {
    message: [
      message,
      !isTold && `It leaves the route at step ${parting}.`,
      hasChoice && "The expected path is the reference's; any legal route passes.",
    ]
      .filter(Boolean)
      .join(" "),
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
