import { ifSeen } from "../../../judging/check.ts";
import { unlessStub } from "../../../judging/unless-stub.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import { onlyAnswer } from "../observe/searches.ts";
import { doesNothing } from "../parts/untouched.ts";
import type { Found } from "./check.ts";

/** Wraps the checks that all fail, with one message, where the search is a stub. */
export const aboutTheSearch = unlessStub<Observations, Edition, Found, "parts">(
  ["parts"],
  ({ parts, searches, unparsed }, { handout }) => {
    const { solve, creatureClass, graph } = parts;
    const seen = ifSeen(searches);
    // The syntax tree misses a search that is in Maze or in a macro, so answers that vary overrule it.
    if (seen ? onlyAnswer(seen) === undefined : unparsed) return undefined;
    const mistake = "no search";
    if (solve)
      return doesNothing(solve, parts)
        ? { ...solve.place, mistake, message: `${solve.name} does not search the maze.` }
        : undefined;
    if (!creatureClass || graph.definitions.some((each) => graph.isRecursive(each))) return undefined;
    return {
      ...creatureClass.place,
      mistake,
      message: `${creatureClass.name} has no ${handout.solve.name}.`,
    };
  },
);
