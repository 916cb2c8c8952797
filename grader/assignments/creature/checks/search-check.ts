import { type Check, ifSeen, type Observed } from "../../../judging/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import { onlyAnswer } from "../observe/searches.ts";
import { doesNothing } from "../parts/untouched.ts";
import { check, type Found } from "./check.ts";

type AnyCheck = Check<Observations, Edition, Found>;

/** Where the search is a stub, every line about it fails with one message, even those that doing nothing would pass. */
export function aboutTheSearch({ needs, judge }: AnyCheck): AnyCheck {
  return check({
    needs: ["setup"],
    runs: true,
    judge(observations, edition) {
      const stub = stubIn(observations, edition);
      if (stub) return [stub];
      const missing = needs.map((need) => observations[need]).find((each) => each !== ifSeen(each));
      return missing ? [missing as never] : judge(observations as Observations, edition);
    },
  });
}

function stubIn(
  { setup: { parts }, searches, unparsed }: Pick<Observations, "setup"> & Observed<Observations>,
  { handout }: Edition,
): Found | undefined {
  const { solve, creatureClass, graph } = parts;
  const seen = ifSeen(searches);
  // A search can hide from the syntax tree, in Maze or in a macro, but not from its answers.
  if (seen ? onlyAnswer(seen) === undefined : unparsed) return undefined;
  const mistake = "no search";
  if (solve)
    return doesNothing(solve, parts)
      ? { ...solve.place, mistake, message: `${solve.name} does not search the maze.` }
      : undefined;
  if (!creatureClass || graph.definitions.some((each) => graph.isRecursive(each))) return undefined;
  return { ...creatureClass.place, mistake, message: `${creatureClass.name} has no ${handout.solve.name}.` };
}
