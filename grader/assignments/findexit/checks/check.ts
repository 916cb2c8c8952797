import type { Fault } from "#grader/model/finding";
import type { Maze } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";
import { checksOf } from "../../../judging/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Call, Search } from "../observe/search.ts";

/** Where a search departs from a correct one, and how a correct one would go on from there. */
export interface Parting {
  time: number;
  /** The call that would be running. */
  from?: Call;
  /** The cell that it would move to, if not simply the next in order. */
  to?: Cell;
}

/** A fault, with what its evidence is made from. */
export interface Found extends Fault {
  /** The maze that shows it, and the observation that it was seen in. */
  on?: {
    maze: Maze;
    seenIn:
      | "constructions"
      | "printings"
      | "flags"
      | "searches"
      | "flagStart"
      | "main"
      | "crashes"
      | "program";
  };
  inSearch?: { search: Search; parting: Parting; cell?: Cell };
  /** False where the fault cannot change what the program prints on that maze. */
  isVisible?: boolean;
}

export const check = checksOf<Observations, Edition, Found>();
