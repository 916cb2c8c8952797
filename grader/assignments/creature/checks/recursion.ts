import { type Finding, fail, pass } from "#grader/model/finding";
import type { Anatomy } from "../anatomy.ts";

/** No chain of different functions is this long. */
const DEEP = 200;

/** `depthOnCorridor` runs the search, to see a cycle that macros or pointers hide from the syntax tree. */
export async function recursion(
  { solve, graph }: Anatomy,
  depthOnCorridor: () => Promise<number>,
): Promise<Finding | undefined> {
  if (!solve) return undefined;
  if (graph.reachesCycle(solve) || (await depthOnCorridor()) > DEEP) return pass();
  const message = `${solve.name} reaches no function that calls itself, directly or through others.`;
  return fail({ ...solve.place, mistake: "no recursion", message });
}
