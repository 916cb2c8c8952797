import type { Definition } from "#grader/source/calls";
import { checkPath } from "#reference/creature/check-path";
import { sizeOf } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import { DIRECTION_NAMES, DIRECTIONS, type Direction, nameOf } from "#reference/grid";
import { quoted } from "../../shared/excerpt.ts";
import type { Edition } from "../edition.ts";
import { pathEvidence } from "../evidence/path-evidence.ts";
import { pictureOf, reproduction } from "../evidence/reproduce.ts";
import { fallenOn, type Sanitized } from "../observe/sanitized.ts";
import { isSolved, type Searches, solvable } from "../observe/searches.ts";
import { verbOf } from "../parts/handover.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import type { Found } from "./check.ts";

type Diagnosis = [mistake: string, what: string];

/** Describes the fault of each attempt that breaks a line's rule. It decides nothing itself. */
export function wrongPath(
  searches: Searches,
  sanitized: Sanitized | undefined,
  { order }: Edition,
  isRight: (attempt: Attempt) => boolean,
): (attempt: Attempt) => Found | undefined {
  let untried: Direction[] | undefined;
  return function recheck(attempt: Attempt): Found | undefined {
    if (isRight(attempt)) return undefined;
    const from = `From ${nameOf(attempt.maze.start)},`;
    // Such a run may crash or return rubbish, by the chance of where things lie in memory.
    const fallen = fallenOn(attempt, sanitized);
    if (fallen) return noReturn(attempt, fallen, from);
    if (attempt.path === undefined) return { ...neverReturned(attempt, from), recheck };
    untried ??= untriedIn(searches);
    const [mistake, what] = diagnose(attempt, order, untried);
    const message = `${from} ${gave(attempt)}, ${what}.`;
    const draw = (): ReturnType<typeof pathEvidence> => pathEvidence(attempt, message, order);
    return { ...attempt.setup.parts.solve?.place, mistake, message, attempt, recheck, draw };
  };
}

export function neverReturned(attempt: Attempt, where: string): Found {
  const { solve: search, readMaze, constructMaze } = attempt.setup.parts;
  const { mistake, did } = endingOf(attempt);
  const [culprit, what] =
    attempt.loaded === undefined
      ? [readMaze ?? constructMaze, "Maze never finished reading this file"]
      : [search, `${where} ${search?.name} never returned`];
  return { ...culprit?.place, mistake, message: `${what}: the program ${did}.`, attempt };
}

export function noReturn(attempt: Attempt, fallen: Definition, where: string): Found {
  return {
    ...reproduction(attempt, { flags: ["-fsanitize=return"] }),
    pictures: { expected: pictureOf(attempt) },
    file: fallen.place.file,
    line: fallen.body.endLine,
    mistake: "falls off the end",
    message: `${where} ${fallen.name} reached its end without returning a value.`,
  };
}

export function gave({ path = "", setup: { parts } }: Attempt): string {
  return `${parts.solve?.name} ${verbOf(parts.handover)} ${quoted(path)}`;
}

/** The directions that none of the student's right paths takes. */
function untriedIn(searches: Searches): Direction[] {
  const paths = solvable(searches)
    .filter(isSolved)
    .map(({ path }) => path)
    .join("");
  return DIRECTIONS.filter((way) => paths && !paths.includes(way));
}

function diagnose(attempt: Attempt, order: Direction[] | undefined, untried: Direction[]): Diagnosis {
  const { maze, path = "" } = attempt;
  const { fault, cells } = checkPath(maze, path);
  const expected = solve(maze, order).path ?? "";
  if (!fault)
    return [
      "another direction order",
      `a legal route, but not the one that the required order ${order?.join(", ")} gives`,
    ];
  const other = notAPath(attempt);
  if (other) return other;
  if (/^X?$|^[^NESW]*\s|^[A-Z][a-z]+\b|^NO\b|^[^A-Za-z]+$/.test(path)) {
    const although = `although ${quoted(expected)} leads to the exit`;
    const way = untried.filter((each) => expected.includes(each)).map((each) => DIRECTION_NAMES[each])[0];
    return way
      ? [`never goes ${way}`, `${although}. It solves no maze that needs a step ${way}`]
      : ["finds no route", although];
  }
  const end = nameOf(cells.at(-1) ?? maze.start);
  const nth = `step ${fault.index + 1}`;
  if (!checkPath(maze, [...path].reverse().join("")).fault)
    return ["path is backwards", "which is the route backwards"];
  if (fault.kind === "letter")
    return ["other letters", `whose ${nth}, ${quoted(path.charAt(fault.index))}, is none of N, E, S and W`];
  if (fault.kind === "past-exit") return ["goes on past the exit", `which goes on past the exit at ${nth}`];
  if (isSubsequence(expected, path))
    return ["extra letters", `which has letters that are not on the route ${quoted(expected)}`];
  if (fault.kind === "wall") return ["walks into a wall", `whose ${nth} walks into the wall at ${end}`];
  if (fault.kind === "repeat") return ["repeats a cell", `whose ${nth} comes back to ${end}`];
  return ["stops short", `which ends at ${end}, not at the exit ${nameOf(maze.exit)}`];
}

/** Something else in place of the path, which may well have been found. */
function notAPath({ maze, path = "", run, setup }: Attempt): Diagnosis | undefined {
  const holdsRoute = (text: string): boolean =>
    text.match(/\b[NESW]+\b/g)?.some((word) => !checkPath(maze, word).fault) ?? false;
  if (path.includes("\n") && path.split(setup.symbols.wall).length > sizeOf(maze).width)
    return ["returns the picture", "which holds a picture of the maze, not just the letters of the path"];
  if (/[^NESW]/.test(path) && holdsRoute(path))
    return ["text around the path", "a right route with other text around it"];
  if (path !== "" || !holdsRoute(run.output.trim().split("\n").at(-1) ?? "")) return undefined;
  return ["prints the path instead", "and printed the route that it should have returned"];
}

function isSubsequence(part: string, whole: string): boolean {
  return [...whole].reduce((found, letter) => found + Number(letter === part[found]), 0) === part.length;
}
