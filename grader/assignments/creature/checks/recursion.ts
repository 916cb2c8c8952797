import { Doubt } from "../../shared/check.ts";
import { takes } from "../../shared/parts.ts";
import { solvable } from "../observe/searches.ts";
import { check } from "./check.ts";
import { doubtOf, firstMisread } from "./misread.ts";

/** Only running counts: the syntax tree cannot tell a dead call, and misses one through a macro or a pointer. */
export const recursion = check({
  needs: ["nesting", "searches", "loads", "setup"],
  *judge({ nesting, searches, loads, setup: { parts } }) {
    const { solve, graph, mazeClass } = parts;
    if (nesting.followsSearch || !solve) return;
    const cycle = [...graph.reachedFrom(solve)].filter((each) => graph.isRecursive(each));
    const goesFar = solvable(searches).some(({ path = "" }) => /[NESW]{5}/.test(path));
    if (cycle.length > 0 && !goesFar) {
      const misread = firstMisread(loads);
      const message = `${solve.name} never gets as far as its recursive call.`;
      return yield misread
        ? doubtOf(misread)
        : { ...solve.place, mistake: "recursion never reached", message };
    }
    const walker = nesting.followsRoute && cycle.find((each) => takes(each, mazeClass));
    if (walker)
      return yield new Doubt(
        `${walker.name} recurses along the route, but dead ends are explored without recursion.`,
        walker.place,
      );
    const message = nesting.isSeen
      ? `A function calls itself while ${solve.name} runs, but not to search: it goes no deeper when there is more to explore.`
      : `While ${solve.name} ran, no function was called from inside itself, directly or through others.`;
    yield { ...solve.place, mistake: "no recursion", message };
  },
});
