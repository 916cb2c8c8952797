import { isWall, type Maze, rulesOf } from "#reference/findexit/maze";
import { type Heading, headingName, nameOf, sameCell, step } from "#reference/grid";
import { entersAsReference, entriesOf, isBesideExit, type Searches } from "../observe/habits.ts";
import type { Call, Search } from "../observe/search.ts";
import { remembered } from "../remembered.ts";
import { type SearchFault, searchCheck } from "./search-check.ts";

export const order = searchCheck({
  *faultsIn(search, context) {
    const required = rulesOf(search.maze).order;
    const call = entriesOf(search).find((each) => firstOutOfOrder(each, search.maze) >= 0);
    const index = call ? firstOutOfOrder(call, search.maze) : -1;
    const move = call?.moves[index];
    if (!call || !move) return;
    const isVisible = isNewCell(move) || !entersAsReference(search);
    const stray = { kind: "stray-move", cell: move, site: move.site, isVisible } as const;
    if (!move.heading || !required.includes(move.heading)) {
      const message = sameCell(call, move)
        ? `At ${nameOf(call)} the search called itself on the same cell.`
        : `From ${nameOf(call)} the search jumped to ${nameOf(move)}, which is none of its moves ${required.join(", ")}.`;
      return yield { ...stray, mistake: "moves to a cell that is no neighbour", message };
    }
    if (call.moves.slice(0, index).some(({ heading }) => heading === move.heading)) {
      const message = `From ${nameOf(call)} the search went ${headingName(move.heading)} twice.`;
      return yield { ...stray, mistake: "repeats a move", message };
    }
    yield swapped(search, call, context());
  },
});

/** The index of a call's first move that is none of the edition's, or comes too late; -1 if there is none. */
export function firstOutOfOrder({ moves }: Call, maze: Maze): number {
  const { order } = rulesOf(maze);
  let last = -1;
  return moves.findIndex(({ heading }) => {
    const before = last;
    last = heading ? order.indexOf(heading) : -1;
    return last <= before;
  });
}

export const keepsOrderAwayFromExit = remembered((all: Search[]) =>
  all.every((search) =>
    entriesOf(search).every(
      (call) => firstOutOfOrder(call, search.maze) < 0 || isBesideExit(search.maze, call),
    ),
  ),
);

/** Names the order that was used, at a cell where it changes the route if there is one. */
function swapped(search: Search, misordered: Call, { all, habits }: Searches): SearchFault {
  const required = rulesOf(search.maze).order;
  const used = habits.keepsOneOrder ? habits.tried : misordered.moves.flatMap(({ heading }) => heading ?? []);
  const overtakings = entriesOf(search).flatMap((call) =>
    call.moves.flatMap((move) =>
      overtaken(call, move, required, used).map((heading) => ({ call, move, heading })),
    ),
  );
  const changingRoute = overtakings
    .sort((a, b) => a.move.time - b.move.time)
    .find(({ call, move, heading }) => {
      const cell = step(call, heading);
      if (!isNewCell(move) || move.afterExit || isWall(search.maze, cell)) return false;
      return !search.calls.some((each) => each.time < move.time && sameCell(each, cell));
    });
  const [first = { call: misordered, move: misordered, heading: required[0] ?? "N" }] = overtakings;
  const { call, move, heading } = changingRoute ?? first;
  return {
    ...(keepsOrderAwayFromExit(all)
      ? { kind: "reorders-beside-exit", mistake: "changes its order beside the exit" }
      : { mistake: `went ${used.join(", ")}` }),
    message: `Went ${headingName(move.heading ?? heading)} before ${headingName(heading)} from ${nameOf(call)}: the order used is ${used.join(", ")}, not ${required.join(", ")}.`,
    cell: move,
    site: move.site,
    isVisible: changingRoute !== undefined,
  };
}

function isNewCell({ lands }: Call): boolean {
  return lands === "open" || lands === "exit";
}

/** The headings that should come before this move, but that the search tries after it. */
function overtaken(call: Call, move: Call, required: readonly Heading[], used: Heading[]): Heading[] {
  const { heading } = move;
  if (!heading || !used.includes(heading)) return [];
  return required
    .slice(0, Math.max(0, required.indexOf(heading)))
    .filter(
      (each) =>
        used.indexOf(each) > used.indexOf(heading) &&
        !call.moves.some((made) => made.heading === each && made.time < move.time),
    );
}
