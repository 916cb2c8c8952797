import type { Place } from "#grader/source/source";
import type { Cell } from "#reference/grid";
import type { Habits } from "./habits.ts";
import type { Search } from "./search.ts";

/** What a search did wrong on one maze. */
export interface Slip {
  mistake: string;
  message: string;
  cell?: Cell;
  place?: Place;
}

export type SearchCheck = (search: Search, habits: Habits) => Slip | undefined;
