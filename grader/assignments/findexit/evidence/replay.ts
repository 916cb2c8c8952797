import type { Frame, Replay } from "#grader/model/evidence";
import { type Maze, rulesOf } from "#reference/findexit/maze";
import { type Landing, solve } from "#reference/findexit/solve";
import { type Cell, nameOf, sameCell } from "#reference/grid";
import type { Call, Search } from "../observe/search.ts";

/** What happens in one cell between two moves. */
interface Step extends Cell {
  /** Undefined where the search has come back to the cell. */
  lands?: Landing;
  /** The cell of its caller. */
  from?: Cell;
  marks: Frame["marks"];
  prints: number;
}

const LANDINGS: Record<Landing, string> = {
  open: "an open cell",
  visited: "a visited cell",
  wall: "a wall",
  exit: "the exit",
};
const MAX_FRAMES = 600;
/** A search that never ends soon repeats itself. */
const ENDLESS_FRAMES = 40;

/**
 * The student's search beside the reference's. They do not part where the student only marks the exit, or leaves out
 * a call that would do nothing, unless the fault is about that cell.
 */
export function replayOf(search: Search, wrong: Cell | undefined): Replay | undefined {
  const { maze, ending, flag, calls } = search;
  const { found, steps: right } = referenceSteps(maze);
  const own = stepsOf(search);
  const expected = endedWith(`Ends with the flag ${found}.`, right.map(frameOf), maze);
  const shared: Frame[] = [];
  let partsAt: number | undefined;
  for (const [index, step] of right.entries()) {
    const { from, lands } = step;
    const isIdle = lands === "wall" || lands === "visited";
    if (own[0] && isAlike(own[0], step)) shared.push(frameOf(own.shift() as Step));
    else if (
      from &&
      isIdle &&
      !calls.some((call) => sameCell(call, step) && call.caller && sameCell(call.caller, from))
    ) {
      shared.push({ at: from, says: `Makes no call on ${nameOf(step)}, ${LANDINGS[lands]}.`, marks: [] });
      if (wrong && sameCell(wrong, step)) partsAt ??= index;
    } else break;
  }
  if (found && shared.length === right.length) {
    const busy = own.findIndex(({ marks, prints }) => marks.length + prints > 0);
    // Calls that do nothing after the exit are no mistake, and are left out if nothing else follows.
    const idle = own.splice(0, busy < 0 ? own.length : busy);
    if (busy >= 0) shared.push(...idle.map(frameOf));
  }
  const end = flag === undefined ? "Ends." : `Ends with the flag ${flag}.`;
  const all = endedWith(ending === "returned" ? end : undefined, [...shared, ...own.map(frameOf)], maze);
  partsAt ??= shared.length;
  if (partsAt >= MAX_FRAMES || all[partsAt]?.says === expected[partsAt]?.says) return undefined;
  const actual = all.slice(0, ending === "endless" ? partsAt + ENDLESS_FRAMES : MAX_FRAMES);
  const why = {
    endless: "the search goes on like this and does not come to an end",
    crashed: "the program then crashes or is stopped",
    returned: all.length > actual.length && `the search takes ${all.length} steps in all`,
  }[ending];
  const cut = why ? `The replay stops after ${actual.length} steps: ${why}.` : undefined;
  return { rows: [...maze.rows], expected: expected.slice(0, MAX_FRAMES), actual, partsAt, cut };
}

function referenceSteps(maze: Maze): { found: boolean; steps: Step[] } {
  const [{ found, trace }, { order, symbols }] = [solve(maze), rulesOf(maze)];
  // Each cell that is entered stands here once for each move that it has yet to make.
  const callers: Cell[] = [];
  const steps = trace.map(({ row, col, lands }): Step => {
    const from = callers.pop();
    if (lands !== "open") return { row, col, lands, from, marks: [], prints: 0 };
    callers.push(...order.map(() => ({ row, col })));
    return { row, col, lands, from, marks: [{ row, col, symbol: symbols.visited }], prints: 1 };
  });
  return { found, steps };
}

function stepsOf({ maze, calls, changes, prints }: Search): Step[] {
  const steps: Step[] = [];
  let latest: Call | undefined;
  for (const event of [...calls, ...changes, ...prints].sort((a, b) => a.time - b.time)) {
    const call = "moves" in event ? event : event.during;
    const { row, col } = call ?? rulesOf(maze).start;
    if ("moves" in event || call !== latest || steps.length === 0)
      steps.push({ row, col, lands: "moves" in event ? event.lands : undefined, marks: [], prints: 0 });
    latest = call;
    const step = steps.at(-1) as Step;
    if ("symbol" in event) step.marks.push({ row: event.row, col: event.col, symbol: event.symbol });
    else if (!("moves" in event)) step.prints++;
  }
  return steps;
}

function isAlike(own: Step, right: Step): boolean {
  return frameOf(own.lands === "exit" ? { ...own, marks: [] } : own).says === frameOf(right).says;
}

function frameOf({ row, col, lands, marks, prints }: Step): Frame {
  const at = { row, col };
  const does = [
    ...marks.map((mark) => `marks ${sameCell(mark, at) ? "it" : nameOf(mark)} ${mark.symbol}`),
    ...(prints > 0 ? [prints > 1 ? `prints ${prints} times` : "prints"] : []),
  ];
  const where = lands ? `Moves to ${nameOf(at)}, ${LANDINGS[lands]}` : `Back at ${nameOf(at)}`;
  return { at, says: `${where}${does.length > 0 ? `: ${does.join(", ")}` : ""}.`, marks };
}

function endedWith(says: string | undefined, frames: Frame[], maze: Maze): Frame[] {
  return says ? [...frames, { at: frames.at(-1)?.at ?? rulesOf(maze).start, says, marks: [] }] : frames;
}
