import { drawn, type Maze } from "#reference/creature/maze";
import { Doubt, type Report } from "../../../judging/check.ts";
import { excerpt } from "../../shared/excerpt.ts";
import { pictureOf, reproduction } from "../evidence/reproduce.ts";
import { clearRows, type Load } from "../observe/loads.ts";
import type { Attempt } from "../probe/probe.ts";
import type { Found } from "./check.ts";

/** The first fault on a maze that Maze loaded rightly. One on a misread maze is not the creature's, and waits for a TA. */
export function* firstFair<Tried extends Attempt>(
  attempts: Tried[],
  loads: Map<Maze, Load>,
  faultIn: (attempt: Tried) => Found | undefined,
): Iterable<Report<Found>> {
  const misread = firstMisread(loads);
  let excuse: Load | undefined;
  for (const attempt of attempts) {
    const fault = faultIn(attempt);
    if (!fault) continue;
    const load = loads.get(attempt.maze) ?? misread;
    // Smaller mazes might be misread as well, so none is tried.
    if (!load?.misreading) return yield { ...fault, recheck: misread ? undefined : fault.recheck };
    excuse ??= load;
  }
  if (excuse) yield doubtOf(excuse);
}

export function firstMisread(loads: Map<Maze, Load>): Load | undefined {
  return [...loads.values()].find(({ misreading }) => misreading);
}

/** Shows the maze as it was loaded. */
export function doubtOf(load: Load): Doubt {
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
