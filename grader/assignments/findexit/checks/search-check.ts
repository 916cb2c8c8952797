import { Doubt, ifSeen, type Observed, type Report } from "#grader/judging/check";
import { unlessStub } from "#grader/judging/unless-stub";
import type { Cell } from "#reference/grid";
import type { Edition } from "../edition.ts";
import type { Searches } from "../observe/habits.ts";
import type { Observations } from "../observe/observations.ts";
import type { Search } from "../observe/search.ts";
import { check, type Found } from "./check.ts";

/** What a search did wrong on one maze. */
export interface SearchFault extends Pick<Found, "kind" | "mistake" | "message"> {
  isVisible: boolean;
  cell?: Cell;
  site?: number;
}

export type Seen = Observed<Observations> & Pick<Observations, "parts">;

/** All that is known of the submission, beyond one search. */
export type Context = () => Searches & { seen: Seen; edition: Edition };

interface SearchLine {
  /** `flags` has the student's own flag. */
  reads?: "flags";
  /** A search that passes without a look at its context is not judged again, whoever else makes it. */
  faultsIn(search: Search, context: Context): Iterable<SearchFault>;
  /** What else there is to say of a search whose calls were followed. */
  besides?(seen: Seen, edition: Edition): Iterable<Report<Found>>;
  /** The verdict where they could not be followed. Left out, right grids on every maze prove the line. */
  unfollowed?(seen: Seen, doubt: Doubt, edition: Edition): Iterable<Report<Found>>;
}

/** With fewer searches that end, a line that never failed has not been shown to pass. */
const ENOUGH_SEARCHES = 40;

const aboutTheSearch = unlessStub<Observations, Edition, Found, "parts">(
  ["parts"],
  ({ descent, parts: { findExit } }) =>
    ifSeen(descent)?.kind === "stub"
      ? { mistake: "no search", message: `${findExit?.name} does not search the maze.`, ...findExit?.place }
      : undefined,
);

/** A line that is judged on each traced search. */
export function searchCheck({ reads, faultsIn, besides, unfollowed = provedByOutput }: SearchLine) {
  const seenIn = reads ?? "searches";
  const passed = new WeakSet<Search>();
  function* judge(seen: Seen, edition: Edition): Iterable<Report<Found>> {
    if (seen.searches instanceof Doubt) {
      // Calls that were followed, and then contradicted, are not set right by the output.
      if (ifSeen(seen.descent)?.kind === "traced") return yield seen.searches;
      return yield* unfollowed(seen, seen.searches, edition);
    }
    const searches = ifSeen(seen[seenIn]) ?? seen.searches;
    const { all, only = all } = searches;
    const faults: Found[] = [];
    const whole = { ...searches, seen, edition };
    for (const search of only) {
      if (passed.has(search)) continue;
      let needsContext = false;
      const context = () => {
        needsContext = true;
        return whole;
      };
      const found = [...faultsIn(search, context)];
      if (found.length === 0 && !needsContext) passed.add(search);
      for (const { cell, site = 0, ...fault } of found) {
        const place = ifSeen(seen.sites)?.[site] ?? seen.parts.findExit?.place;
        faults.push({ ...fault, ...place, on: { maze: search.maze, seenIn }, inSearch: { search, cell } });
      }
    }
    yield* faults.sort((a, b) => Number(b.isVisible) - Number(a.isVisible));
    yield* besides?.(seen, edition) ?? [];
    if (all.filter(({ ending }) => ending === "returned").length < Math.min(ENOUGH_SEARCHES, all.length / 3))
      yield new Doubt("The search crashes or hangs on too many mazes for this line to be judged.");
  }
  return aboutTheSearch(check({ needs: ["parts"], judge }));
}

export function printsRightGrids({ program }: Seen): boolean {
  return ifSeen(program)?.runs.every((each) => each.hasRightGrids) ?? false;
}

export function* provedByOutput(seen: Seen, doubt: Doubt): Iterable<Doubt> {
  if (!printsRightGrids(seen)) yield doubt;
}

export function printsAfter({ prints }: Search, time: number): boolean {
  return (prints.at(-1)?.time ?? -1) >= time;
}
