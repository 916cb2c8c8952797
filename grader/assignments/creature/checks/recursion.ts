import { isInteger } from "#grader/source/declarator";
import type { CppFunction } from "#grader/source/source";
import { Doubt } from "../../../judging/check.ts";
import { solvable } from "../observe/searches.ts";
import { isGivenCell } from "../parts/given-cell.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { check } from "./check.ts";
import { anyDoubt, orderDoubt } from "./first-fault.ts";

/** Only running counts: the syntax tree cannot tell a dead call, and misses one through a macro or a pointer. */
export const recursion = check({
  needs: ["nesting", "searches", "loads", "parts", "setup"],
  *judge({ nesting, searches, loads, parts, setup }) {
    const { solve, graph } = parts;
    if (nesting.followsSearch || !solve) return;
    const cycle = [...graph.reachedFrom(solve)].filter((each) => graph.isRecursive(each));
    const goesFar = solvable(searches).some(({ path = "" }) => /[NESW]{5}/.test(path));
    if (cycle.length > 0 && !goesFar) {
      const message = `${solve.name} never gets as far as its recursive call.`;
      const kind = "recursion never reached";
      return yield anyDoubt(loads, setup) ?? { ...solve.place, kind, mistake: kind, message };
    }
    if (nesting.followsRoute) {
      const walker = cycle.find((each) => !isAboutText(each, parts));
      const { name, place } = walker ?? cycle[0] ?? solve;
      const message = `${name} recurses along the route, but dead ends are explored without recursion.`;
      return yield walker ? { note: { message, ...place } } : new Doubt(message, place);
    }
    const message = nesting.isSeen
      ? `A function calls itself while ${solve.name} runs, but not to search: it goes no deeper when there is more to explore.`
      : `While ${solve.name} ran, no function was called from inside itself, directly or through others.`;
    const doubt = cycle.length > 0 && orderDoubt(setup);
    yield doubt || { ...solve.place, mistake: "no recursion", message };
  },
});

/** True for a helper that only takes text. It may recurse merely to pass this line, so a TA decides. */
function isAboutText(helper: CppFunction, parts: SolutionParts): boolean {
  const others = helper.parameters.filter(({ type }) => !isInteger(type));
  return (
    others.length > 0 && others.every(({ type }) => type.base === "string") && !isGivenCell(helper, parts)
  );
}
