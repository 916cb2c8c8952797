import type { Frame, Replay } from "#grader/model/evidence";
import { type Maze, rulesOf } from "#reference/findexit/maze";
import { type Landing, landing, type Move, type Search as Reference } from "#reference/findexit/solve";
import { type Cell, type Heading, headingTo, keyOf, nameOf, neighbours } from "#reference/grid";
import type { Parting } from "../checks/check.ts";
import type { Call, Search } from "../observe/search.ts";

/** What happens in one cell between two moves. */
interface Step extends Cell {
  time: number;
  /** Undefined where the search has come back to the cell. */
  lands?: Landing;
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
 * The student's search, beside the same search mended from where it goes wrong. Both sides share what came before,
 * so that each line's replay shows its own mistake.
 */
export function replayOf(search: Search, parting: Parting, order: readonly Heading[]): Replay | undefined {
  const { maze, ending, flag } = search;
  const steps = stepsOf(search);
  const shared = steps.filter(({ time }) => time < parting.time);
  const { found, trace } = mended(search, parting, order);
  const onward = trace
    .slice(search.calls.filter(({ time }) => time < parting.time).length)
    .map((move): Step => {
      const isNew = move.lands === "open";
      const marks = isNew ? [{ row: move.row, col: move.col, symbol: rulesOf(maze).symbols.visited }] : [];
      return { ...move, time: 0, marks, prints: Number(isNew) };
    });
  const expected = framesOf([...shared, ...onward], maze, `Ends with the flag ${found}.`);
  const all = framesOf(
    steps,
    maze,
    ending !== "returned" ? undefined : flag === undefined ? "Ends." : `Ends with the flag ${flag}.`,
  );
  const partsAt = all.findIndex((frame, index) => frame.says !== expected[index]?.says);
  if (partsAt < 0 || partsAt >= MAX_FRAMES) return undefined;
  const actual = all.slice(0, ending === "endless" ? partsAt + ENDLESS_FRAMES : MAX_FRAMES);
  const why = {
    endless: "the search goes on like this and does not come to an end",
    crashed: "the program then crashes or is stopped",
    returned: all.length > actual.length && `the search takes ${all.length} steps in all`,
  }[ending];
  const cut = why ? `The replay stops after ${actual.length} steps: ${why}.` : undefined;
  return { rows: [...maze.rows], expected: expected.slice(0, MAX_FRAMES), actual, partsAt, cut };
}

/** The student's calls up to the parting, and then those that a correct search would make. */
export function mended(
  { maze, calls }: Search,
  { time, from, to }: Parting,
  order: readonly Heading[],
): Reference {
  const trace: Move[] = calls
    .filter((call) => call.time < time)
    .map(({ row, col, lands }) => ({ row, col, lands }));
  const visited = new Set(trace.filter(({ lands }) => lands === "open").map(keyOf));
  const enter = ({ row, col }: Cell): boolean => {
    const lands = landing(maze, { row, col }, visited);
    trace.push({ row, col, lands });
    if (lands !== "open") return lands === "exit";
    visited.add(keyOf({ row, col }));
    return neighbours({ row, col }, order).some(enter);
  };
  let found = trace.some(({ lands }) => lands === "exit") || (!!to && enter(to));
  let last: Cell | undefined = to;
  for (let call: Call | undefined = from; call && !found; [last, call] = [call, call.caller]) {
    const done = new Set([
      ...call.moves.filter((move) => move.time < time).map(({ heading }) => heading),
      last && headingTo(call, last),
    ]);
    const left = call.lands === "open" ? order.filter((heading) => !done.has(heading)) : [];
    found = neighbours(call, left).some(enter);
  }
  return { found, trace };
}

function stepsOf({ maze, calls, changes, prints }: Search): Step[] {
  const steps: Step[] = [];
  let latest: Call | undefined;
  for (const deed of [...calls, ...changes, ...prints].sort((a, b) => a.time - b.time)) {
    const call = "moves" in deed ? deed : deed.during;
    const { row, col } = call ?? rulesOf(maze).start;
    if ("moves" in deed || call !== latest || steps.length === 0)
      steps.push({
        row,
        col,
        time: deed.time,
        lands: "moves" in deed ? deed.lands : undefined,
        marks: [],
        prints: 0,
      });
    latest = call;
    const step = steps.at(-1) as Step;
    if ("symbol" in deed) step.marks.push({ row: deed.row, col: deed.col, symbol: deed.symbol });
    else if (!("moves" in deed)) step.prints++;
  }
  return steps;
}

function framesOf(steps: Step[], maze: Maze, end: string | undefined): Frame[] {
  const frames = steps.map(({ row, col, lands, marks, prints }): Frame => {
    const at = { row, col };
    const does = [
      ...marks.map((mark) => `marks ${keyOf(mark) === keyOf(at) ? "it" : nameOf(mark)} ${mark.symbol}`),
      ...(prints > 0 ? [prints > 1 ? `prints ${prints} times` : "prints"] : []),
    ];
    const where = lands ? `Moves to ${nameOf(at)}, ${LANDINGS[lands]}` : `Back at ${nameOf(at)}`;
    return { at, says: `${where}${does.length > 0 ? `: ${does.join(", ")}` : ""}.`, marks };
  });
  return end ? [...frames, { at: frames.at(-1)?.at ?? rulesOf(maze).start, says: end, marks: [] }] : frames;
}
