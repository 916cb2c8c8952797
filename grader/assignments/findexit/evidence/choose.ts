import { ifSeen } from "#grader/judging/check";
import type { Charged, Recheck } from "#grader/judging/judge";
import { smallest } from "#grader/judging/smallest";
import { crashed, isCostly } from "#grader/sandbox/protocol";
import { hasExit, type Maze, sizeOf } from "#reference/findexit/maze";
import { smallerMazes } from "#reference/findexit/shrink";
import { SMALL_CELLS } from "#reference/findexit/small-mazes";
import type { Found } from "../checks/check.ts";
import { isWhole } from "../observe/construction.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import type { ProgramRun } from "../observe/program.ts";
import { observeAgain } from "./again.ts";

export type OnMaze = Found & Required<Pick<Found, "on">>;
type Others = Charged<Observations, Found>[];

/** A fault, with the run of the student's own program on its maze. */
export interface Chosen {
  fault: OnMaze;
  real?: ProgramRun;
  /** The other lines that fail on that maze, each with its fault. */
  alsoFailing: { line: string; fault: Found }[];
}

/** How many mazes the student's own program is tried on, to find one on which it shows a fault. */
const MAX_TRIES = 24;
/** A mistake that changes the output is worse company than any number that do not. */
const VISIBLE = 100;

/** A maze on which the output shows the fault, then with the fewest other mistakes, then the smallest. */
export async function choose(
  faults: [OnMaze, ...OnMaze[]],
  recheck: Recheck<Observations, Found>,
  others: Others,
  observing: Observing,
): Promise<Chosen> {
  const [{ on, isVisible }] = faults;
  const realRuns = async (mazes: Maze[]): Promise<ProgramRun[]> =>
    on.seenIn === "crashes" ? [] : ((await observing.runner?.run(mazes, { stopAfter: 1 })) ?? []);
  const described = async (fault: OnMaze, real?: ProgramRun): Promise<Chosen> => ({
    fault,
    real: real ?? (await realRuns([fault.on.maze]))[0],
    alsoFailing: await failingOn(fault.on.maze, others, observing),
  });
  const clutterOn = clutterOf(others, observing);
  const candidates = faults
    .filter((fault) => fault.isVisible === isVisible)
    .map((fault) => ({ fault, clutter: clutterOn(fault.on.maze) }))
    .sort((a, b) => a.clutter - b.clutter)
    .slice(0, isVisible === undefined ? MAX_TRIES : 1)
    .map(({ fault }) => fault);
  const runs = await realRuns(candidates.map((fault) => fault.on.maze));
  const runOf = (fault: OnMaze): ProgramRun | undefined => runs.find(({ maze }) => maze === fault.on.maze);
  const best = candidates.find((fault) => shows(fault, runOf(fault))) ?? candidates[0] ?? faults[0];
  const chosen = await described(best, runOf(best));
  const small = await shrunk(best, recheck, observing);
  if (small === best) return chosen;
  const smaller = await described(small);
  const isAsClear = shows(small, smaller.real) || !shows(best, chosen.real);
  return isAsClear && smaller.alsoFailing.length <= chosen.alsoFailing.length ? smaller : chosen;
}

/** True if this run of the student's own program shows the fault. */
export function shows(
  { on, isVisible, actual = "", outcome }: OnMaze,
  real: ProgramRun | undefined,
): boolean {
  if (!real) return on.seenIn === "crashes";
  const { run, hasRightGrids, hasRightVerdict } = real;
  if (isVisible !== undefined) return isVisible;
  if (on.seenIn === "program") return true;
  if (on.died) return crashed(run);
  if (!run.output.includes(actual)) return false;
  if (outcome !== undefined) return outcome === hasExit(on.maze) && !hasRightVerdict && !crashed(run);
  return !hasRightGrids || (on.seenIn !== "printings" && !hasRightVerdict);
}

/** Weighs the other mistakes on a maze of the suite. Print has only run on some, so on the rest it counts as wrong. */
function clutterOf(others: Others, { observations, alone }: Observing): (maze: Maze) => number {
  const rightOn = {
    constructions: () => alone?.constructions.filter((each) => isWhole(each, alone.layout.counts)),
    printings: () => ifSeen(observations.printings)?.filter(({ showsState }) => showsState),
  };
  const weights = others.map(({ faults }): ((maze: Maze) => number) => {
    const seenIn = faults[0]?.on?.seenIn;
    if (seenIn === "constructions" || seenIn === "printings") {
      const right = new Set(rightOn[seenIn]()?.map(({ maze }) => maze));
      return (maze) => (right.has(maze) ? 0 : VISIBLE);
    }
    // Visible faults come first, and so last here.
    const wrong = new Map(faults.toReversed().map((fault) => [fault.inSearch?.search.maze, fault.isVisible]));
    return (maze) => (wrong.has(maze) ? (wrong.get(maze) ? VISIBLE : 1) : 0);
  });
  return (maze) => weights.reduce((sum, weightOn) => sum + weightOn(maze), 0);
}

/** A crash is left out: the program's output tells of it, and confirming one takes long. */
async function failingOn(maze: Maze, others: Others, observing: Observing): Promise<Chosen["alsoFailing"]> {
  const seenIn = ({ faults }: Others[number]) => faults[0]?.on?.seenIn;
  const isOnMaze = ({ on }: Found): boolean => on?.maze === maze || on?.seenIn === "main";
  const open = others.filter((other) => seenIn(other) && seenIn(other) !== "crashes");
  const unknown = open.filter(({ faults }) => !faults.some(isOnMaze));
  const again = await observeAgain(unknown.map(seenIn), [maze], observing);
  return open.flatMap((other) => {
    const fault = (unknown.includes(other) ? other.recheck(again) : other.faults).find(isOnMaze);
    return fault ? { line: other.line, fault } : [];
  });
}

async function shrunk(
  first: OnMaze,
  recheck: Recheck<Observations, Found>,
  observing: Observing,
): Promise<OnMaze> {
  const { maze, seenIn } = first.on;
  const { height, width } = sizeOf(maze);
  // The constructor and the search have run on every small maze. The rest cannot be observed again.
  const isForAll = ["constructions", "flags", "searches"].includes(seenIn);
  if (isForAll ? height * width <= SMALL_CELLS : seenIn !== "crashes" && seenIn !== "printings") return first;
  const failureOf = (fault: OnMaze) => ({
    fault,
    input: fault.on.maze,
    isCostly: !!fault.on.died && isCostly(fault.on.died),
  });
  const { fault } = await smallest(failureOf(first), {
    smaller: smallerMazes,
    async run(mazes) {
      const again = await observeAgain([seenIn], mazes, observing);
      const found = recheck(again).find(
        (each) => each.isVisible === first.isVisible && each.on?.seenIn === seenIn,
      );
      const runs = [
        ...(again.constructions?.all ?? []).flatMap(({ died }) => died ?? []),
        ...[...(again.printings ?? []), ...(again.crashes?.confirmed ?? [])].map(({ run }) => run),
      ];
      return {
        failure: found?.on && failureOf({ ...found, on: found.on }),
        wasCostly: runs.some(isCostly),
      };
    },
  });
  return fault;
}
