import { readHandout } from "#grader/assignments/creature/parts/handout";
import { partsOf } from "#grader/assignments/creature/parts/solution-parts";
import { judge } from "#grader/judging/judge";
import type { Finding } from "#grader/model/finding";
import { sourcesOf } from "./snippets.ts";

/** The finding of a Creature check that needs only the syntax tree. `header` is the provided one. */
export async function findingOf(check, code: string, header?: string): Promise<Finding> {
  const handout = await readHandout(header);
  const parts = partsOf(await sourcesOf({ "creature.h": code }), { handout });
  return (
    await judge(
      { checks: { line: check }, payments: [] },
      { parts, setup: { parts }, unparsed: undefined },
      { handout },
    )
  ).line;
}
