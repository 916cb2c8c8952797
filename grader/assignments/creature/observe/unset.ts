import type { Maze } from "#reference/creature/maze";
import { chargedReport } from "../../shared/sanitizer-report.ts";
import type { Local } from "../parts/gaps.ts";
import type { Attempt, Probe, RunOptions } from "../probe/probe.ts";
import type { Sanitized } from "./sanitized.ts";
import { someOf } from "./suite.ts";

/** Two runs on one maze that differ only in what memory held beforehand, and came out differently. */
export interface Unset {
  withZero: Attempt;
  withGarbage: Attempt;
  /** The variable, if it is a local one. */
  local?: Local;
}

/** As a bool it is true, and as a number it is large. */
const GARBAGE = 1;
const MAZES = 12;
const REPEATS = 8;

/**
 * No sanitizer of g++ sees an unset variable, so the search runs with memory full of zeros, and then of garbage.
 * The plain probe fills objects and what `new` gives; the hooked one fills local variables.
 */
export async function findUnset(
  plain: Probe,
  hooked: Probe,
  sanitized: Sanitized,
  locals: Local[],
): Promise<Unset | undefined> {
  // After an invalid access or a missing return, any result may change.
  const isSound = ({ fell, run }: Attempt): boolean => !fell && !chargedReport(run);
  const mazes = [sanitized.solvable, sanitized.noRoute].flatMap((attempts) =>
    someOf(attempts.filter(isSound), MAZES).map(({ maze }) => maze),
  );
  const inLocals = locals.length > 0 && (await difference(hooked, mazes, {}));
  if (!inLocals) return difference(plain, mazes, {});
  for (const [onlyLocal, local] of locals.entries()) {
    const found = await difference(hooked, [inLocals.withZero.maze], { onlyLocal });
    if (found) return { ...found, local };
  }
  return inLocals;
}

async function difference(probe: Probe, mazes: Maze[], options: RunOptions): Promise<Unset | undefined> {
  const run = (list: Maze[], fill: number): Promise<Attempt[]> =>
    probe.run("solve", list, { ...options, fill });
  const differ = (a: Attempt, b: Attempt | undefined): boolean =>
    !!b && (a.path !== b.path || a.picture !== b.picture);
  const zeros = await run(mazes, 0);
  const withGarbage = (await run(mazes, GARBAGE)).find((each, index) => differ(each, zeros[index]));
  const withZero = zeros.find(({ maze }) => maze === withGarbage?.maze);
  if (!withGarbage || !withZero) return undefined;
  // A search that picks its way at random differs from run to run, whatever memory holds.
  const repeats = Array<Maze>(REPEATS).fill(withZero.maze);
  if ((await run(repeats, 0)).some((each) => differ(each, withZero))) return undefined;
  return (await run(repeats, GARBAGE)).every((each) => differ(each, withZero))
    ? { withZero, withGarbage }
    : undefined;
}
