import type { Frame } from "#grader/model/evidence";
import type { Fault } from "#grader/model/finding";
import type { Place } from "#grader/source/source";
import { mazeText, START } from "#reference/findexit/maze";
import { type Landing, solve } from "#reference/findexit/solve";
import { type Cell, keyOf, nameOf, redraw } from "#reference/grid";
import { replayOf } from "../shared/replay.ts";
import { type Call, enters, type Search } from "./search.ts";
import type { Slip } from "./search-check.ts";

interface Deed extends Cell {
  lands: Landing;
  wrote?: string;
  prints: number;
  goesOn: boolean;
}

const LANDINGS: Record<Landing, string> = {
  open: "an open cell",
  visited: "a visited cell",
  wall: "a wall",
  exit: "the exit",
};

/** A slip, with the student's search beside the reference's. */
export function searchFault(
  search: Search,
  { mistake, message, cell, place }: Slip,
  fallback: Place | undefined,
): Fault {
  const { maze } = search;
  const reference = solve(maze);
  const expected = framesOf(
    reference.trace.map((move) => ({
      ...move,
      wrote: move.lands === "open" ? "*" : undefined,
      prints: Number(move.lands === "open"),
      goesOn: false,
    })),
    reference.found,
  );
  // Calls that do nothing after the exit are allowed, so they would only hide where the searches part.
  const calls = search.calls.filter(
    (call) => (!call.afterExit || enters(call) || call.prints.length > 0) && isMade(call),
  );
  const actual = framesOf(
    calls.map((call) => ({
      ...call,
      wrote: call.lands === "exit" ? undefined : call.wrote,
      prints: call.prints.length,
      goesOn: call.lands !== "open" && call.moves.length > 0,
    })),
    search.flag,
  );
  const drawn = (marks: Frame["marks"]): string[] => {
    const symbols = new Map(marks.map((mark) => [keyOf(mark), mark.symbol]));
    return redraw(maze.rows, (each, symbol) => symbols.get(keyOf(each)) ?? symbol);
  };
  const listed = (frames: Frame[]): string =>
    frames
      .slice(0, 300)
      .map((frame) => `${frame.says}\n`)
      .join("");
  return {
    mistake,
    message,
    maze: mazeText(maze),
    ...(place ?? fallback),
    expected: listed(expected),
    actual: listed(actual),
    pictures: {
      expected: { rows: drawn(expected.flatMap((frame) => frame.marks)), start: START },
      actual: { rows: drawn(search.changes), start: START, wrong: cell && { row: cell.row, col: cell.col } },
    },
    replay: replayOf(maze.rows, expected, actual),
  };
}

/** The probe does not follow the moves from a wall or from a cell that was expanded before. */
function isMade({ caller }: Call): boolean {
  return !caller || caller.lands === "open" || caller.lands === "exit";
}

function framesOf(deeds: Deed[], flag: boolean | undefined): Frame[] {
  const frames = deeds.map(({ row, col, lands, wrote, prints, goesOn }): Frame => {
    const does = [
      wrote !== undefined && `marks it ${wrote}`,
      prints > 0 && (prints > 1 ? `prints ${prints} times` : "prints"),
      goesOn && "goes on from it",
    ].filter(Boolean);
    const says = `Moves to ${nameOf({ row, col })}, ${LANDINGS[lands]}${does.length > 0 ? `: ${does.join(", ")}` : ""}.`;
    return { at: { row, col }, says, marks: wrote === undefined ? [] : [{ row, col, symbol: wrote }] };
  });
  const says = flag === undefined ? "Never ends properly." : `Ends with the flag ${flag}.`;
  return [...frames, { at: frames.at(-1)?.at ?? START, says, marks: [] }];
}
