import { type Findings, fail, forLines, pass, review, skipped } from "#grader/model/finding";
import { hasExit, type Maze, mazeText } from "#reference/findexit/maze";
import { outcomeOf } from "./anatomy.ts";
import { foundFlag } from "./checks/found-flag.ts";
import { lookAhead } from "./checks/look-ahead.ts";
import { order } from "./checks/order.ts";
import { printPlacement } from "./checks/print-placement.ts";
import { recursion } from "./checks/recursion.ts";
import { termination } from "./checks/termination.ts";
import { visited } from "./checks/visited.ts";
import { walls } from "./checks/walls.ts";
import { type Habits, habitsOf } from "./habits.ts";
import type { Layout, Order } from "./orders.ts";
import type { Prober } from "./prober.ts";
import type { Search } from "./search.ts";
import type { SearchCheck } from "./search-check.ts";
import { searchFault } from "./search-evidence.ts";
import { smallestFault } from "./smallest.ts";
import { isOwn } from "./traced-build.ts";

const MOVE_CHECKS: Record<string, SearchCheck> = {
  walls,
  visited,
  "look-ahead": lookAhead,
  order,
  recursion,
  "print-placement": printPlacement,
  termination,
};

export const SEARCH_LINES = [...Object.keys(MOVE_CHECKS), "found-flag"];

/** With fewer searches that end, a line that never failed has not been shown to pass. */
const ENOUGH_SEARCHES = 40;

/** Judges the lines that the trace can; those it cannot are left out. */
export async function judgeSearch(
  prober: Prober,
  layout: Layout,
  searches: Search[],
  mazes: Maze[],
): Promise<Findings> {
  const { findExit, search: mover, print } = prober.traced.anatomy;
  if (!isOwn(findExit) || searches.length === 0) return {};
  if (!searches.some(({ calls }) => calls.length > 1)) return judgeWithoutMoves(prober, searches);

  const judge = async (
    check: SearchCheck,
    seen: Search[],
    habits: Habits,
    how: Pick<Order, "steers">,
  ): Promise<Findings[string]> => {
    const fault = await smallestFault(
      seen,
      (search) => {
        const slip = check(search, habits);
        return slip && searchFault(search, slip, (mover ?? findExit).place);
      },
      async (smaller) => (await prober.run(smaller.map((maze) => prober.search(maze, layout, how))))[0],
    );
    if (fault) return fail(fault);
    const ended = seen.filter((search) => search.flag !== undefined).length;
    return ended >= ENOUGH_SEARCHES
      ? pass()
      : review("The search crashes or hangs on too many mazes for this line to be judged.");
  };

  const findings: Findings = {};
  let [seen, habits, how] = [searches, habitsOf(searches), { steers: false }];
  if (outcomeOf(findExit) !== "none") findings["found-flag"] = await judge(foundFlag, seen, habits, how);
  if (findings["found-flag"]?.verdict === "fail") {
    how = { steers: true };
    [seen] = await prober.run(mazes.map((maze) => prober.search(maze, layout, how)));
    habits = { ...habitsOf(seen), peeksAtExit: false };
  }
  for (const [id, check] of Object.entries(MOVE_CHECKS)) findings[id] = await judge(check, seen, habits, how);

  if (!isOwn(print)) delete findings["print-placement"];
  if (!searches.some(({ changes }) => changes.length > 0) && !prober.traced.anatomy.grid)
    delete findings.visited;
  if (
    findings["found-flag"]?.verdict === "fail" &&
    findings.termination?.verdict === "fail" &&
    outcomeOf(findExit) === "result"
  ) {
    findings.termination = skipped(
      "The search cannot stop while it loses its result, which found-flag pays for.",
    );
  }
  return findings;
}

/** A search that makes no traced call: a stub, a loop, or a recursion that never gets going or cannot be traced. */
function judgeWithoutMoves({ traced }: Prober, searches: Search[]): Findings {
  const { findExit, graph, grid } = traced.anatomy;
  if (!findExit) return {};
  const explores =
    searches.some(({ changes }) => changes.length > 1) ||
    (!grid && searches.some((each) => each.strayPrints.length + (each.calls[0]?.prints.length ?? 0) > 1));
  const [first] = searches;
  const evidence = { ...findExit.place, maze: first && mazeText(first.maze) };
  if (graph.reachesCycle(findExit)) {
    if (explores || searches.every((search) => search.flag === undefined)) return {};
    return {
      recursion: fail({
        ...evidence,
        mistake: "never moves",
        message: "The search never leaves the start: none of its recursive calls is made.",
      }),
    };
  }
  if (!explores)
    return forLines(
      SEARCH_LINES,
      fail({ ...evidence, mistake: "no search", message: "FindExit does not search the maze." }),
    );
  const wrong = searches.find(({ maze, flag }) => flag !== hasExit(maze));
  return {
    recursion: fail({
      ...findExit.place,
      mistake: "no recursion",
      message: "FindExit never calls itself, directly or through a helper.",
    }),
    ...(!wrong && { "found-flag": pass() }),
  };
}
