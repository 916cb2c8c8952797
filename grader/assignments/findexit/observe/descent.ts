import type { Syntax } from "#grader/source/syntax";
import type { Maze } from "#reference/findexit/maze";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Search } from "./search.ts";

/**
 * How the search gets from cell to cell:
 * - `traced`: by recursive calls that the probe can follow;
 * - `untraced`: by recursive calls whose cells the probe cannot tell;
 * - `loop`: without recursion;
 * - `stuck`: it has code for moving, but never leaves the start;
 * - `stub`: it has none.
 */
export interface Descent {
  kind: "traced" | "untraced" | "loop" | "stuck" | "stub";
  /** The smallest maze that was searched. */
  maze?: Maze;
}

/** So many cells, or depths of calls, do not come from a search that merely stumbles. */
const SEVERAL = 3;

/** Measured by running: a self-call counts only if the cells are marked or printed at ever greater depths. */
export function descentOf(searches: Search[], { findExit, graph }: SolutionParts): Descent {
  const maze = searches[0]?.maze;
  const effectsOf = ({ changes, prints }: Search): { nesting: number }[] =>
    changes.length > SEVERAL ? changes : prints;
  const explored = searches.map(effectsOf).filter((effects) => effects.length > SEVERAL);
  const goesDeep = explored.some((effects) => new Set(effects.map(({ nesting }) => nesting)).size >= SEVERAL);
  const movesOn = searches.some(({ calls }) => calls.some((call) => call.caller?.caller && call.heading));
  if (explored.length > 0 && !goesDeep && !movesOn) return { kind: "loop", maze };
  const moves = explored.length > 0 ? movesOn : searches.some(({ calls }) => calls.length > 1);
  if (moves) return { kind: "traced", maze };
  if (goesDeep || searches.every(({ ending }) => ending !== "returned")) return { kind: "untraced", maze };
  const hasMoves = findExit && (graph.reachesCycle(findExit) || hasLoop(findExit.body));
  return { kind: hasMoves ? "stuck" : "stub", maze };
}

function hasLoop(body: Syntax): boolean {
  return body.all("while_statement", "do_statement", "for_statement").length > 0;
}
