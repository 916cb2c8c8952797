import type { Recheck } from "#grader/judging/judge";
import { crashed } from "#grader/sandbox/protocol";
import { rulesOf } from "#reference/findexit/maze";
import { canonicalOutput } from "#reference/findexit/output";
import { sameCell } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import type { Found } from "../checks/check.ts";
import type { Edition } from "../edition.ts";
import { constructionTrial, misreads } from "../observe/construction.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import type { ProgramRun } from "../observe/program.ts";
import { searchTrial } from "../observe/search.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { picturesOf } from "./pictures.ts";
import { replayOf } from "./replay.ts";

/**
 * Draws a fault of the search from a trace of the whole program, in which the probe changes nothing. Where the
 * whole program does not get to make that mistake, nothing is drawn as if it did.
 */
export async function searchEvidence(
  fault: Found,
  real: ProgramRun | undefined,
  recheck: Recheck<Observations, Found>,
  observing: Observing,
  { wording }: Edition,
): Promise<Partial<Found>> {
  if (!fault.inSearch) return {};
  const own = real && (await inWholeProgram(fault, real, recheck, observing));
  const { search, cell } = own?.inSearch ?? fault.inSearch;
  const { maze } = search;
  const { start } = rulesOf(maze);
  const wrong = cell && { row: cell.row, col: cell.col };
  const bare = { expected: { rows: [...maze.rows], start, wrong } };
  if (!own) {
    const message = `${fault.message} This was seen with a correct array, flag and main in place of yours.`;
    return { message, pictures: bare, isVisible: false };
  }
  const replay = replayOf(search, cell);
  const expected = canonicalOutput(maze, wording);
  const isVisible = own.isVisible && real.run.output !== expected;
  return {
    message: own.message,
    replay,
    pictures: replay ? picturesOf(replay, start, wrong) : bare,
    isVisible,
    ...(isVisible && {
      expected: excerpt(expected),
      actual: excerpt(real.run.output, real.run.limit ? 400 : undefined),
    }),
  };
}

/** The same mistake in the traced copy's own run, if that run is on the right maze and like the real program's. */
async function inWholeProgram(
  fault: Found,
  { maze, run }: ProgramRun,
  recheck: Recheck<Observations, Found>,
  { alone }: Observing,
): Promise<Found | undefined> {
  const findExit = alone?.prober.traced.parts.findExit;
  if (!alone?.main || !findExit || outcomeOf(findExit) === "copy") return undefined;
  const { start } = rulesOf(maze);
  if (!alone.main.runs.every(({ starts: [first] }) => first && sameCell(first.cell ?? start, start)))
    return undefined;
  const [[construction], [whole]] = await alone.prober.run(
    [constructionTrial(maze, alone.layout)],
    [searchTrial(maze, alone.layout, { part: "whole" })],
  );
  if (!whole || (construction && alone.prober.traced.parts.grid && misreads(construction))) return undefined;
  const length = Math.min(whole.output.length, run.output.length, 4000);
  const isAlike =
    whole.ending === "returned"
      ? whole.output === run.output
      : crashed(run) && whole.output.slice(0, length) === run.output.slice(0, length);
  const seenIn = fault.on?.seenIn === "flags" ? "flags" : "searches";
  return isAlike
    ? recheck({ [seenIn]: { ...alone[seenIn], only: [whole] } }).find((each) => each.inSearch)
    : undefined;
}
