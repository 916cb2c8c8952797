import { checkPath } from "#reference/creature/check-path";
import { solve } from "#reference/creature/solve";
import { DIRECTIONS, nameOf } from "#reference/grid";
import { quoted } from "../../shared/excerpt.ts";
import type { Edition } from "../edition.ts";
import { pathEvidence } from "../evidence/path-evidence.ts";
import { isSolved, type Searches, solvable } from "../observe/searches.ts";
import { verbOf } from "../parts/handover.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import type { Found } from "./check.ts";
import { diagnose } from "./diagnose.ts";

/** Judges a path through a solvable maze. Where there is no loop, only the reference's path is legal. */
export function pathJudge(searches: Searches, { order }: Edition): (attempt: Attempt) => Found | undefined {
  const found = solvable(searches)
    .filter(isSolved)
    .map(({ path }) => path)
    .join("");
  const untried = DIRECTIONS.filter((way) => found && !found.includes(way));
  return function recheck(attempt: Attempt): Found | undefined {
    const { maze, path, setup } = attempt;
    if (path === undefined) return { ...neverReturned(attempt, `From ${nameOf(maze.start)},`), recheck };
    if (order ? path === solve(maze, order).path : !checkPath(maze, path).fault) return undefined;
    const [mistake, what] = diagnose(attempt, order, untried);
    const message = `From ${nameOf(maze.start)}, ${gave(attempt)}, ${what}.`;
    const draw = (): ReturnType<typeof pathEvidence> => pathEvidence(attempt, message, order);
    return { ...setup.parts.solve?.place, mistake, message, attempt, recheck, draw };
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

export function gave({ path = "", setup: { parts } }: Attempt): string {
  return `${parts.solve?.name} ${verbOf(parts.handover)} ${quoted(path)}`;
}
