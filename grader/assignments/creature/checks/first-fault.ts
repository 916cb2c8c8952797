import { drawn, type Maze } from "#reference/creature/maze";
import { Doubt } from "../../../judging/check.ts";
import { excerpt } from "../../shared/excerpt.ts";
import { pictureOf, reproduction } from "../evidence/reproduce.ts";
import { clearRows, type Load } from "../observe/loads.ts";
import type { Attempt, Setup } from "../probe/probe.ts";
import type { Found } from "./check.ts";

/**
 * The first fault that is surely the creature's. One on a maze that Maze misread, or from a start that may have
 * been given the wrong way round, waits for a TA.
 */
export function firstFault<Tried extends Attempt>(
  attempts: Tried[],
  loads: Map<Maze, Load>,
  faultIn: (attempt: Tried) => Found | undefined,
): (Found | Doubt)[] {
  let doubt: Doubt | undefined;
  for (const attempt of attempts) {
    const fault = faultIn(attempt);
    if (!fault) continue;
    const { maze, setup } = attempt;
    const { row, col } = (fault.attempt ?? attempt).maze.start;
    const misread = loads.has(maze) ? misreadDoubt([loads.get(maze)]) : misreadDoubt(loads.values());
    const excuse = misread ?? (row === col ? undefined : orderDoubt(setup));
    // The same doubt might hold for a smaller maze, so none is tried.
    if (!excuse) return [anyDoubt(loads, setup) ? { ...fault, recheck: undefined } : fault];
    doubt ??= excuse;
  }
  return doubt ? [doubt] : [];
}

/** Why a search that goes wrong on every maze may not be to blame. */
export function anyDoubt(loads: Map<Maze, Load>, setup: Setup): Doubt | undefined {
  return misreadDoubt(loads.values()) ?? orderDoubt(setup);
}

export function orderDoubt({ order, parts }: Setup): Doubt | undefined {
  const why = "The constructor may take the column first, and running it did not settle that.";
  return order === "unknown" ? new Doubt(why, parts.construct?.place) : undefined;
}

/** Shows the first misread maze as it was loaded. */
export function misreadDoubt(loads: Iterable<Load | undefined>): Doubt | undefined {
  const load = [...loads].find((each) => each?.misreading);
  if (!load) return undefined;
  const { parts, symbols } = load.setup;
  const rows = clearRows(load);
  return new Doubt(`${load.misreading}, so the creature could not be judged on it.`, {
    ...reproduction(load),
    ...(parts.readMaze ?? parts.constructMaze)?.place,
    ...(load.picture === undefined
      ? { pictures: { expected: pictureOf(load), actual: rows && { rows: drawn({ rows }, symbols) } } }
      : {
          expected: pictureOf(load).rows.join("\n"),
          actual: excerpt(load.picture.replace(/\n+$/, "").replace(/[^\n -~]/g, "?")),
        }),
  });
}
