import type { Frame } from "#grader/model/evidence";
import type { Fault } from "#grader/model/finding";
import { checkPath, type Walk } from "#reference/creature/check-path";
import type { Maze } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import { type Cell, DIRECTION_NAMES, isDirection, keyOf, nameOf, redraw, step } from "#reference/grid";
import { excerpt, quoted } from "../shared/excerpt.ts";
import { replayOf } from "../shared/replay.ts";
import type { Attempt, Driver } from "./driver.ts";
import { pictureOf, reproduction } from "./reproduce.ts";
import type { Settings } from "./settings.ts";

const SHOWN_STEPS = 2000;

/** Tells what is wrong with the answer on a maze, and draws it beside the legal route that is most like it. */
export function pathFault(driver: Driver, attempt: Attempt, settings: Settings): Fault {
  const { maze, path } = attempt;
  const evidence = { ...reproduction(driver, "solve", maze), ...driver.anatomy.solve?.place };
  const reference = solve(maze, settings.order).path;
  const from = `From ${nameOf(maze.start)}`;
  const gave = /^(void|bool|int)$/.test(driver.anatomy.solve?.returns.base ?? "") ? "stored" : "returned";
  if (path === undefined) {
    const { mistake, did } = driver.explain(attempt);
    const where = reference === undefined ? `${from} there is no route, and` : `${from},`;
    const isLoading = attempt.loaded === undefined;
    const message = `${isLoading ? "Maze never finished reading this file" : `${where} solve never returned`}: the program ${did}.`;
    return {
      ...evidence,
      ...(isLoading && driver.anatomy.constructMaze?.place),
      mistake,
      message,
      pictures: { expected: pictureOf(maze) },
    };
  }
  if (reference === undefined) {
    const isPinned = settings.noRoute !== undefined;
    const instead = isPinned ? `not ${quoted(settings.noRoute ?? "")}` : "which reads as a path";
    return {
      ...evidence,
      mistake: isPinned ? "another result for no route" : "returns a path where there is none",
      message: `${from} there is no route, but solve ${gave} ${quoted(path)}, ${instead}.`,
      pictures: { expected: pictureOf(maze) },
    };
  }
  const walk = checkPath(maze, path);
  const expected = settings.order ? reference : closestRoute(maze, path, walk);
  const partsAt = Array.from(path).findIndex((letter, index) => letter !== expected[index]);
  const [mistake, what] = misplaced(attempt) ?? diagnose(maze, path, expected, walk);
  const [right, walked] = [cellsAlong(maze, expected), cellsAlong(maze, path.slice(0, SHOWN_STEPS))];
  const shown = walked.slice(0, Math.max(walk.cells.length, partsAt + 2));
  return {
    ...evidence,
    mistake,
    message: `${from}, solve ${gave} ${quoted(path)}, ${what}.`,
    expected: `Path: ${expected}`,
    actual: `Path: ${excerpt(path)}`,
    pictures: {
      expected: { ...pictureOf(maze), route: right },
      actual: {
        ...pictureOf(maze),
        route: shown,
        wrong: (partsAt >= 0 && shown[partsAt + 1]) || shown.at(-1),
      },
    },
    replay:
      shown.length > 1
        ? replayOf(maze.rows, framesOf(maze, right, expected), framesOf(maze, shown, path))
        : undefined,
  };
}

/** A route that was found, but is not what solve returned. */
function misplaced({ maze, path = "", run }: Attempt): [mistake: string, what: string] | undefined {
  const holdsRoute = (text: string): boolean =>
    text.match(/\b[NESW]+\b/g)?.some((word) => !checkPath(maze, word).fault) ?? false;
  if (/[^NESW]/.test(path) && holdsRoute(path))
    return ["text around the path", "a right route with other text around it"];
  if (path !== "" || !holdsRoute(run.output.trim().split("\n").at(-1) ?? "")) return undefined;
  return ["prints the path instead", "and printed the route that it should have returned"];
}

function diagnose(
  maze: Maze,
  path: string,
  expected: string,
  { fault, cells }: Walk,
): [mistake: string, what: string] {
  if (!fault)
    return ["another direction order", "a legal route, but not the one that the required order gives"];
  const end = nameOf(cells.at(-1) ?? maze.start);
  const nth = `step ${fault.index + 1}`;
  if (/^X?$|^[^NESW]*\s|^[A-Z][a-z]+\b|^NO\b/.test(path))
    return ["finds no route", `although ${quoted(expected)} leads to the exit`];
  if (!checkPath(maze, [...path].reverse().join("")).fault)
    return ["path is backwards", "which is the route backwards"];
  if (fault.kind === "letter")
    return ["other letters", `in which ${quoted(path.charAt(fault.index))} is none of N, E, S and W`];
  if (fault.kind === "past-exit") return ["goes on past the exit", `which goes on past the exit at ${nth}`];
  if (isWithin(expected, path))
    return ["extra letters", `which has letters that are not on the route ${quoted(expected)}`];
  if (fault.kind === "wall") return ["walks into a wall", `whose ${nth} walks into the wall at ${end}`];
  if (fault.kind === "repeat") return ["repeats a cell", `whose ${nth} comes back to ${end}`];
  return ["stops short", `which ends at ${end}, not at the exit ${nameOf(maze.exit)}`];
}

/** The legal route that follows the student's path for longest. */
function closestRoute(maze: Maze, path: string, { cells, fault }: Walk): string {
  for (let kept = fault?.index ?? path.length; kept > 0; kept--) {
    const behind = new Set(cells.slice(0, kept).map(keyOf));
    const rows = redraw(maze.rows, (cell, symbol) => (behind.has(keyOf(cell)) ? "x" : symbol));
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

function framesOf(maze: Maze, cells: Cell[], path: string): Frame[] {
  return cells.map((at, index) => {
    const letter = path.charAt(index - 1);
    const says = isDirection(letter)
      ? `Goes ${DIRECTION_NAMES[letter]} to ${nameOf(at)}`
      : `Starts at ${nameOf(at)}`;
    return { at, says, marks: maze.rows[at.row]?.[at.col] === " " ? [{ ...at, symbol: "*" }] : [] };
  });
}

function isWithin(part: string, whole: string): boolean {
  return [...whole].reduce((found, letter) => found + Number(letter === part[found]), 0) === part.length;
}
