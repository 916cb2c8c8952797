import { Doubt } from "#grader/judging/check";
import { crashed } from "#grader/sandbox/protocol";
import { isInPlayArea, type Maze, mazeText, rulesOf } from "#reference/findexit/maze";
import { sameCell } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { remembered } from "../remembered.ts";
import { holdsMaze, isWhole } from "./construction.ts";
import { entersAsReference, entriesOf } from "./habits.ts";
import type { PartsAlone } from "./parts-alone.ts";
import type { ProgramRun } from "./program.ts";
import { statesIn } from "./read-output.ts";
import type { Search } from "./search.ts";

const MAX_SUSPECTS = 10;

/** The mazes on which a part alone came to a bad end or went where the program may crash. */
export function suspectMazes({ constructions, printings, flags }: PartsAlone): Maze[] {
  return [
    constructions.filter(({ died }) => died),
    constructions.filter((each) => !holdsMaze(each)),
    printings.filter(({ run }) => crashed(run)),
    flags.all.filter(({ ending }) => ending !== "returned"),
    flags.all.filter(hasSkippedMoves),
  ].flatMap((list) => list.slice(0, MAX_SUSPECTS).map(({ maze }) => maze));
}

/** The real runs on the mazes on which each part alone did what the reference does. */
export function flawlessRunsOf(alone: PartsAlone, runs: ProgramRun[]): ProgramRun[] {
  const { main, flagStart, descent } = alone;
  const startsWell = main?.runs.every(
    ({ maze, stream, starts: [first, second] }) =>
      stream === "good" &&
      first &&
      !second &&
      sameCell(first.cell ?? rulesOf(maze).start, rulesOf(maze).start),
  );
  if (
    !startsWell ||
    flagStart?.mattersOn.length !== 0 ||
    descent?.kind !== "traced" ||
    takesFlagByValue(alone)
  )
    return [];
  const [shownWell, searches] = [shownWellOn(alone), byMaze(alone.flags.all)];
  return runs.filter(({ maze, run }) => {
    const search = searches.get(maze);
    const isRight =
      search && entersAsReference(search) && marksAndPrintsOnce(search) && search.flag === search.reachedExit;
    return isRight && shownWell(maze) && !crashed(run) && !alone.takesColumnFirst;
  });
}

/** Why the traces cannot be taken for what the real program does, if they cannot. */
export function contradictionIn(alone: PartsAlone, runs: ProgramRun[]): Doubt | undefined {
  const [real, searches, shownWell] = [byMaze(runs), byMaze(alone.flags.all), shownWellOn(alone)];
  const isComparable = alone.flagStart?.value !== "unset" && !takesFlagByValue(alone);
  for (const whole of isComparable ? alone.wholeRuns : []) {
    const { maze } = whole;
    const [seen, search] = [real.get(maze), searches.get(maze)];
    if (!seen?.states || crashed(seen.run) || !shownWell(maze) || !search || hasSkippedMoves(search))
      continue;
    if (whole.output === seen.run.output || statesIn(whole.output, maze).join() === seen.states.join())
      continue;
    const why =
      "The program behaves differently when it is watched, as when a variable is never initialised.";
    return new Doubt(why, {
      maze: mazeText(maze),
      expected: excerpt(seen.run.output),
      actual: excerpt(whole.output),
    });
  }
  if (runs.length > 0 && runs.every((each) => each.hasRightGrids)) {
    const contradicted = alone.searches.all.find(
      (search) => real.get(search.maze)?.states && !entersAsReference(search),
    );
    const why = "The program's output is right, but its search goes wrong when it is run alone.";
    if (contradicted) return new Doubt(why, { maze: mazeText(contradicted.maze) });
  }
  return undefined;
}

/** A flag passed by value was made a reference in the traced copy, so the two programs are bound to differ. */
function takesFlagByValue({ prober }: PartsAlone): boolean {
  const { findExit } = prober.traced.parts;
  return !!findExit && outcomeOf(findExit) === "copy";
}

function shownWellOn({ constructions, printings, layout }: PartsAlone): (maze: Maze) => boolean {
  const [built, printed] = [byMaze(constructions), byMaze(printings)];
  return (maze) => {
    const construction = built.get(maze);
    return !!construction && isWhole(construction, layout.counts) && printed.get(maze)?.showsState === true;
  };
}

/** The probe did not make some of its moves. */
const hasSkippedMoves = remembered(({ maze, calls }: Search) =>
  calls.some((call) => call.moves.length > 0 && (call.lands !== "open" || !isInPlayArea(maze, call))),
);

function marksAndPrintsOnce(search: Search): boolean {
  const [{ maze, changes, prints }, entered] = [search, entriesOf(search)];
  const isWellDone = entered.every(
    ({ wrote, prints: [print], moves: [move] }) =>
      wrote === rulesOf(maze).symbols.visited && print && print.time <= (move?.time ?? print.time),
  );
  return (
    isWellDone &&
    prints.length === entered.length &&
    changes.filter((each) => each.during?.lands !== "exit").length === entered.length
  );
}

function byMaze<Seen extends { maze: Maze }>(list: Seen[]): Map<Maze, Seen> {
  return new Map(list.map((seen) => [seen.maze, seen]));
}
