import { Doubt, ifSeen, type Report } from "#grader/judging/check";
import { hasExit } from "#reference/findexit/maze";
import type { FlagStart } from "../observe/flag-start.ts";
import { foundExit } from "../observe/habits.ts";
import { outcomeOf, type SolutionParts } from "../parts/solution-parts.ts";
import type { Found } from "./check.ts";
import { searchCheck } from "./search-check.ts";

const FALSE_ALARM = "flag is true without an exit";

export const foundFlag = searchCheck({
  reads: "flags",

  *faultsIn(search, context) {
    const { flag, maze, raisedIn } = search;
    if (flag === undefined || flag === search.reachedExit) return;
    const { seen, habits } = context();
    if (!hasFlag(seen.parts) || flag === foundExit(search, habits)) return;
    const why = hasExit(maze) ? "it never reached the exit" : "this maze has no exit";
    yield {
      kind: "wrong-flag",
      ...(flag
        ? {
            mistake: FALSE_ALARM,
            message: `The flag was true after the search, although ${why}.`,
            cell: raisedIn,
          }
        : {
            mistake: "flag is false after the exit",
            message: "The search reached the exit, but the flag was false afterwards.",
          }),
      isVisible: flag !== hasExit(maze),
    };
  },

  *besides({ parts, program, flagStart }) {
    if (hasFlag(parts)) yield* startOf(flagStart);
    else if (!ifSeen(program)?.runs.every((each) => each.hasRightVerdict))
      yield new Doubt("The search hands back no flag, and the program's verdict is not always right.");
  },

  *unfollowed({ parts, flags, program, flagStart }, doubt) {
    const searches = hasFlag(parts) ? ifSeen(flags)?.all : undefined;
    const wrong = searches?.filter(({ maze, flag }) => flag !== hasExit(maze));
    const alarm = wrong?.find(({ flag }) => flag);
    if (alarm) {
      const message = "The flag was true after the search, although this maze has no exit.";
      yield {
        kind: "wrong-flag",
        mistake: FALSE_ALARM,
        message,
        ...parts.findExit?.place,
        on: { maze: alarm.maze, seenIn: "program" },
      };
    } else if (wrong ? wrong.length > 0 : !ifSeen(program)?.runs.every((each) => each.hasRightVerdict))
      yield doubt;
    else if (wrong) yield* startOf(flagStart);
  },
});

function hasFlag({ findExit }: SolutionParts): boolean {
  return !!findExit && outcomeOf(findExit) !== "none";
}

function* startOf(start: FlagStart | Doubt): Iterable<Report<Found>> {
  if (start instanceof Doubt)
    return yield new Doubt("main could not be run, so the flag's starting value is unknown.");
  const isUnset = start.value === "unset";
  for (const maze of start.mattersOn) {
    yield {
      mistake: isUnset ? "flag is never initialised" : "flag starts true",
      message: isUnset
        ? "main never initialises the flag. On this maze the search gives one result if it happens to be false and another if it is true."
        : "main starts the flag as true, and on this maze the search then goes wrong.",
      ...start.place,
      on: { maze, seenIn: "flagStart" },
      isVisible: !isUnset,
    };
  }
}
