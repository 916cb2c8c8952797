import { crashed } from "#grader/sandbox/protocol";
import { isInPlayArea, type Maze, mazeText, playArea, rulesOf } from "#reference/findexit/maze";
import { solve } from "#reference/findexit/solve";
import { type Cell, sameCell } from "#reference/grid";
import { Doubt } from "../../../judging/check.ts";
import { excerpt } from "../../shared/excerpt.ts";
import { outcomeOf, type SolutionParts, wordsOfSearch } from "../parts/solution-parts.ts";
import { perMaze } from "../per-maze.ts";
import { type Construction, holdsMaze } from "./construction.ts";
import type { PartsAlone } from "./parts-alone.ts";
import type { ProgramRun } from "./program.ts";
import { statesIn } from "./read-output.ts";
import { enters, type Search } from "./search.ts";

const MAX_SUSPECTS = 10;

/** The mazes on which a part alone came to a bad end or went where the program may crash. */
export function suspectMazes({ constructions, printings, flags }: PartsAlone): Maze[] {
  return [
    constructions.filter(({ run }) => crashed(run)),
    constructions.filter((each) => !holdsMaze(each)),
    printings.filter(({ run }) => crashed(run)),
    flags.all.filter(({ ending }) => ending !== "returned"),
    flags.all.filter(wasHeldBack),
  ].flatMap((list) => list.slice(0, MAX_SUSPECTS).map(({ maze }) => maze));
}

/** The real runs on the mazes on which each part alone did what the reference does. */
export function soundRunsOf(alone: PartsAlone, runs: ProgramRun[]): ProgramRun[] {
  const { main, flagStart, descent } = alone;
  const startsWell = main?.runs.every(
    ({ maze, stream, starts: [first, second] }) =>
      stream === "good" &&
      first &&
      !second &&
      sameCell(first.cell ?? rulesOf(maze).start, rulesOf(maze).start),
  );
  if (!startsWell || flagStart?.mattersOn.length !== 0 || descent?.kind !== "traced" || isMended(alone))
    return [];
  const [shownWell, searches] = [shownWellOn(alone), byMaze(alone.flags.all)];
  return runs.filter(({ maze, run }) => {
    const search = searches.get(maze);
    const isSound =
      search && entersAsReference(search) && marksAndPrintsOnce(search) && search.flag === search.reachedExit;
    return isSound && shownWell(maze) && !crashed(run) && !alone.takesColumnFirst;
  });
}

/** Why the traces cannot be taken for what the real program does, if they cannot. */
export function distrustOf(alone: PartsAlone, runs: ProgramRun[]): Doubt | undefined {
  const [real, searches, shownWell] = [byMaze(runs), byMaze(alone.flags.all), shownWellOn(alone)];
  const isComparable = alone.flagStart?.value !== "unset" && !isMended(alone);
  for (const whole of isComparable ? alone.wholes : []) {
    const { maze } = whole;
    const [seen, search] = [real.get(maze), searches.get(maze)];
    if (!seen?.states || crashed(seen.run) || !shownWell(maze) || !search || wasHeldBack(search)) continue;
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
    if (contradicted && !alone.takesColumnFirst) return new Doubt(why, { maze: mazeText(contradicted.maze) });
  }
  const member =
    alone.constructions.some(misreads) && memberFromConstructor(alone.prober.traced.parts, alone);
  return member
    ? new Doubt(`The search depends on ${member}, which comes from a constructor that misreads the file.`)
    : undefined;
}

/** A flag passed by value was made a reference in the traced copy, so the two programs are bound to differ. */
function isMended({ prober }: PartsAlone): boolean {
  const { findExit } = prober.traced.parts;
  return !!findExit && outcomeOf(findExit) === "copy";
}

function shownWellOn({ constructions, printings }: PartsAlone): (maze: Maze) => boolean {
  const [built, printed] = [byMaze(constructions), byMaze(printings)];
  return (maze) => {
    const construction = built.get(maze);
    return !!construction && holdsMaze(construction) && printed.get(maze)?.showsState === true;
  };
}

/** The probe did not make some of its moves. */
function wasHeldBack({ maze, calls }: Search): boolean {
  return calls.some((call) => call.moves.length > 0 && (call.lands !== "open" || !isInPlayArea(maze, call)));
}

const enteredByReference = perMaze((maze) => solve(maze).trace.filter((move) => move.lands === "open"));

function entersAsReference({ maze, calls }: Search): boolean {
  const expected = enteredByReference(maze);
  const entered = calls.filter((call) => call.lands === "open" && enters(call));
  return (
    entered.length === expected.length && expected.every((cell, nth) => sameCell(cell, entered[nth] as Cell))
  );
}

function marksAndPrintsOnce({ maze, calls, changes, prints }: Search): boolean {
  const entered = calls.filter((call) => call.lands === "open" && enters(call));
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

function misreads({ maze, array }: Construction): boolean {
  const holdsAt = (origin: number): boolean =>
    playArea(maze.rows).every((row, index) => array?.[index + origin]?.startsWith(row, origin));
  return !holdsAt(1) && !holdsAt(0);
}

/** A member that the probe cannot set, that the constructor takes from its input, and that the search uses. */
function memberFromConstructor(parts: SolutionParts, { layout }: PartsAlone): string | undefined {
  const { mazeClass, construct, findExit, graph, grid, counts, order } = parts;
  if (!construct || !findExit) return undefined;
  const known = [grid, order, ...counts.filter((_, nth) => layout.counts[nth])];
  const searchWords = wordsOfSearch(findExit, graph);
  const inputs = construct.parameters.map(({ name }) => name);
  const readings = construct.body
    .all("expression_statement")
    .map((statement) => statement.all("identifier", "field_identifier").map(({ text }) => text))
    .filter((words) => words.some((word) => inputs.includes(word)));
  return mazeClass?.members
    .filter((member) => !known.includes(member))
    .find(({ name }) => searchWords.has(name) && readings.some((words) => words.includes(name)))?.name;
}

function byMaze<Seen extends { maze: Maze }>(list: Seen[]): Map<Maze, Seen> {
  return new Map(list.map((seen) => [seen.maze, seen]));
}
