import type { Place } from "#grader/source/source";
import type { Cell } from "#reference/grid";
import { Doubt, ifSeen, type Observed, type Report } from "../../../judging/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Call, Deed, Search } from "../observe/search.ts";
import type { SearchTraits } from "../observe/traits.ts";
import { check, type Found, type Parting } from "./check.ts";

/** What a search did wrong on one maze. */
export interface SearchFault {
  mistake: string;
  message: string;
  parting: Parting;
  isVisible: boolean;
  cell?: Cell;
  place?: Place;
}

type Seen = Observed<Observations> & Pick<Observations, "parts">;

interface SearchLine {
  /** `flags` has the student's own flag. */
  reads?: "flags";
  faultsIn(search: Search, traits: SearchTraits, edition: Edition, seen: Seen): Iterable<SearchFault>;
  /** What else there is to say of a search whose calls were followed. */
  besides?(seen: Seen, edition: Edition): Iterable<Report<Found>>;
  /** The verdict where they could not be followed. Left out, right grids on every maze prove the line. */
  unfollowed?(seen: Seen, doubt: Doubt, edition: Edition): Iterable<Report<Found>>;
}

/** With fewer searches that end, a line that never failed has not been shown to pass. */
const ENOUGH_SEARCHES = 40;

/** A line about the search. Where that is a stub, they all fail alike. */
export function searchCheck({ reads, faultsIn, besides, unfollowed = provedByOutput }: SearchLine) {
  const seenIn = reads ?? "searches";
  return check({
    needs: ["parts"],
    runs: true,
    *judge(seen, edition) {
      const { findExit } = seen.parts;
      if (ifSeen(seen.descent)?.kind === "stub") {
        return yield {
          mistake: "no search",
          message: `${findExit?.name} does not search the maze.`,
          ...findExit?.place,
        };
      }
      if (seen.searches instanceof Doubt) return yield* unfollowed(seen, seen.searches, edition);
      const { all, traits } = ifSeen(seen[seenIn]) ?? seen.searches;
      const faults = all.flatMap((search) =>
        Array.from(
          faultsIn(search, traits, edition, seen),
          ({ parting, cell, place, ...fault }): Found => ({
            ...fault,
            ...(place ?? findExit?.place),
            on: { maze: search.maze, seenIn },
            inSearch: { search, parting, cell },
          }),
        ),
      );
      yield* faults.sort((a, b) => Number(b.isVisible) - Number(a.isVisible));
      yield* besides?.(seen, edition) ?? [];
      if (
        all.filter(({ ending }) => ending === "returned").length < Math.min(ENOUGH_SEARCHES, all.length / 3)
      )
        yield new Doubt("The search crashes or hangs on too many mazes for this line to be judged.");
    },
  });
}

export function printsRightGrids({ program }: Seen): boolean {
  return ifSeen(program)?.runs.every((each) => each.hasRightGrids) ?? false;
}

export function* provedByOutput(seen: Seen, doubt: Doubt): Iterable<Doubt> {
  if (!printsRightGrids(seen)) yield doubt;
}

/** A correct search would make this call too, and do something else in it. */
export function inCall(call: Call): Parting {
  return { time: call.time, from: call.caller, to: call };
}

/** A correct search would not make this mark or print. */
export function atDeed({ time, during }: Deed): Parting {
  return during && !during.moves.some((move) => move.time < time) ? inCall(during) : { time, from: during };
}

export function printsAfter({ prints }: Search, time: number): boolean {
  return (prints.at(-1)?.time ?? -1) >= time;
}
