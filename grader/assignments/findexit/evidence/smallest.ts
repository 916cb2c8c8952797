import { crashed, isCostly } from "#grader/sandbox/protocol";
import { mazeArbitrary } from "#reference/findexit/generate";
import { hasExit, type Maze, rulesOf, sizeOf } from "#reference/findexit/maze";
import { SMALL_CELLS } from "#reference/findexit/small-mazes";
import { ifSeen } from "../../../judging/check.ts";
import { shrunk } from "../../../judging/shrink.ts";
import type { Found } from "../checks/check.ts";
import { constructionTrial } from "../observe/construction.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import { printingTrial } from "../observe/printing.ts";
import type { ProgramRun } from "../observe/program.ts";
import { searchTrial } from "../observe/search.ts";

export type Recheck = (other: Partial<Observations>) => Found[];

/** A fault, and for a crash the run that died. */
interface Shown {
  maze: Maze;
  fault: Found;
  died?: ProgramRun;
}

/** The same fault on as small a maze as can be found. */
export async function smallest(
  fault: Found,
  recheck: Recheck,
  observing: Observing,
): Promise<Shown | undefined> {
  if (!fault.on) return undefined;
  const { maze, seenIn } = fault.on;
  const died = seenIn === "crashes" ? ifSeen(observing.observations.crashes)?.confirmed[0] : undefined;
  const size = sizeOf(maze);
  // The constructor and the search have run on every maze that small.
  if (size.height * size.width <= SMALL_CELLS && seenIn !== "crashes" && seenIn !== "printings")
    return { maze, fault };
  if (died && isCostly(died.run)) return { maze, fault, died };
  const arbitrary = mazeArbitrary({ ...size, hasExit: hasExit(maze) }, rulesOf(maze));
  return shrunk<Maze, Shown>({ maze, fault, died }, arbitrary, async (mazes) => {
    const again = await observeAgain(seenIn, mazes, observing);
    const smaller = again && recheck(again).find((each) => each.isVisible === fault.isVisible);
    return smaller?.on && { maze: smaller.on.maze, fault: smaller, died: again?.crashes?.confirmed[0] };
  });
}

async function observeAgain(
  seenIn: NonNullable<Found["on"]>["seenIn"],
  mazes: Maze[],
  { alone, runner }: Observing,
): Promise<Partial<Observations> | undefined> {
  if (seenIn === "crashes") {
    const crashes = ifSeen(await runner?.confirm(mazes));
    return crashes && { crashes };
  }
  if (!alone) return undefined;
  const { prober, layout } = alone;
  const hangs = [...alone.constructions, ...alone.printings].some(({ run }) => crashed(run) && isCostly(run));
  if (seenIn === "constructions" && !hangs) {
    const [all] = await prober.run(mazes.map((maze) => constructionTrial(maze, layout)));
    return { constructions: { all, counts: layout.counts } };
  }
  if (seenIn === "printings" && !hangs)
    return { printings: (await prober.run(mazes.map((maze) => printingTrial(maze, layout))))[0] };
  if (seenIn !== "searches" && seenIn !== "flags") return undefined;
  const task = { part: "search", steers: alone[seenIn].isSteered } as const;
  const [all] = await prober.run(mazes.map((maze) => searchTrial(maze, layout, prober.traced.sites, task)));
  return { [seenIn]: { ...alone[seenIn], all } };
}
