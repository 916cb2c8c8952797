import { usesOf } from "../sites.ts";
import type { Definition, Solution } from "../solution.ts";

/** These three add up, so one mistake may cost any of them. */
export const PATH_LINES = ["sample-path", "unique-path", "valid-path"];

/** `solve` and what it works through in the Creature's files. A `go` function that it never uses is left out. */
export function searchOf(solution: Solution): Definition[] {
  // A function that is only declared and defined has two uses of its name.
  const isUnused = (name: string): boolean => /^go[NESW]/.test(name) && usesOf(solution, name).length <= 2;
  return solution.definitions.filter(
    ({ name, source }) =>
      source.name.startsWith("creature.") && !/^(operator<<|atExit|where)$/.test(name) && !isUnused(name),
  );
}

export function locationOf({ definitions }: Solution): Definition[] {
  return definitions.filter(
    ({ name, source }) => name === "operator<<" && source.name.startsWith("creature."),
  );
}

export function pictureOf({ definitions }: Solution): Definition[] {
  return definitions.filter(
    ({ name, source }) => /^(operator<<|print)$/.test(name) && source.name.startsWith("maze."),
  );
}
