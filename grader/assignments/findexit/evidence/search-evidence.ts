import type { Evidence } from "#grader/model/evidence";
import { crashed } from "#grader/sandbox/protocol";
import { rulesOf } from "#reference/findexit/maze";
import { outputOf } from "#reference/findexit/output";
import { sameCell } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import type { Found } from "../checks/check.ts";
import type { Edition } from "../edition.ts";
import type { Observing } from "../observe/observe.ts";
import type { ProgramRun } from "../observe/program.ts";
import { searchTrial } from "../observe/search.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { picturesOf } from "./pictures.ts";
import { mended, replayOf } from "./replay.ts";
import type { Recheck } from "./smallest.ts";

/**
 * Draws a fault of the search from a trace of the whole program, in which the probe changes nothing. Where the
 * whole program does not get to make that mistake, nothing is drawn as if it did.
 */
export async function searchEvidence(
  fault: Found,
  real: ProgramRun | undefined,
  recheck: Recheck,
  observing: Observing,
  { wording }: Edition,
): Promise<Partial<Evidence>> {
  if (!fault.inSearch || !observing.alone) return {};
  const own = real && (await inWholeProgram(fault, real, recheck, observing));
  const { search, parting, cell } = own?.inSearch ?? fault.inSearch;
  const { maze } = search;
  const { start, order: required } = rulesOf(maze);
  const wrong = cell && { row: cell.row, col: cell.col };
  const bare = { expected: { rows: [...maze.rows], start, wrong } };
  if (!own) {
    const message = `${fault.message} This was seen with a correct array, flag and main in place of yours.`;
    return { message, pictures: bare };
  }
  const { tried, keepsOneOrder } = observing.alone.searches.traits;
  const keepsOwnOrder =
    keepsOneOrder && tried.length === required.length && !fault.mistake.startsWith("went ");
  const order = keepsOwnOrder ? tried : required;
  const replay = replayOf(search, parting, order);
  return {
    message: own.message,
    replay,
    pictures: replay ? picturesOf(replay, start, wrong) : bare,
    ...(own.isVisible && {
      expected: excerpt(outputOf(mended(search, parting, order), maze, wording)),
      actual: excerpt(real.run.output, real.run.limit ? 400 : undefined),
    }),
  };
}

/** The same mistake in the traced copy's own run, if that run is like the real program's. */
async function inWholeProgram(
  fault: Found,
  real: ProgramRun,
  recheck: Recheck,
  { alone }: Observing,
): Promise<Found | undefined> {
  const findExit = alone?.prober.traced.parts.findExit;
  if (!alone?.main || !findExit || outcomeOf(findExit) === "copy") return undefined;
  const { maze, run } = real;
  const { start } = rulesOf(maze);
  if (!alone.main.runs.every(({ starts: [first] }) => first && sameCell(first.cell ?? start, start)))
    return undefined;
  const [[whole]] = await alone.prober.run([
    searchTrial(maze, alone.layout, alone.prober.traced.sites, { part: "whole" }),
  ]);
  if (!whole) return undefined;
  const length = Math.min(whole.output.length, run.output.length, 4000);
  const isAlike =
    whole.ending === "returned"
      ? whole.output === run.output
      : crashed(run) && whole.output.slice(0, length) === run.output.slice(0, length);
  const seenIn = fault.on?.seenIn === "flags" ? "flags" : "searches";
  return isAlike
    ? recheck({ [seenIn]: { ...alone[seenIn], all: [whole] } }).find(
        (each) => each.inSearch?.search === whole,
      )
    : undefined;
}
