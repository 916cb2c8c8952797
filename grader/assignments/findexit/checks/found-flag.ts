import { hasExit } from "#reference/findexit/maze";
import { foundExit } from "../habits.ts";
import type { SearchCheck } from "../search-check.ts";

export const foundFlag: SearchCheck = (search, habits) => {
  if (search.flag === undefined || search.flag === foundExit(search, habits)) return undefined;
  if (!search.flag && habits.refusesCells) return undefined;
  if (!search.flag)
    return {
      mistake: "flag is false after the exit",
      message: "The search reached the exit, but the flag was false afterwards.",
    };
  const why = hasExit(search.maze) ? "it never reached the exit" : "this maze has no exit";
  return {
    mistake: "flag is true without an exit",
    message: `The flag was true after the search, although ${why}.`,
    cell: search.raisedIn,
  };
};
