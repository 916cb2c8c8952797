import { isWall, rulesOf } from "#reference/findexit/maze";
import { type Heading, headingName, nameOf, sameCell, step } from "#reference/grid";
import type { Call, Search } from "../observe/search.ts";
import { firstOutOfOrder, type SearchTraits } from "../observe/traits.ts";
import type { Parting } from "./check.ts";
import { type SearchFault, searchCheck } from "./search-check.ts";

export const order = searchCheck({
  *faultsIn(search, traits) {
    const required = rulesOf(search.maze).order;
    const calls = search.calls.filter((call) => call.lands === "open");
    const call = calls.find((each) => firstOutOfOrder(each, search.maze) >= 0);
    const index = call ? firstOutOfOrder(call, search.maze) : -1;
    const move = call?.moves[index];
    if (!call || !move) return;
    const at = { cell: move, place: move.place, isVisible: move.lands === "open" || move.lands === "exit" };
    const stray = { ...at, parting: { time: move.time, from: call } };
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
    yield swapped(search, calls, call, traits);
  },
});

/** Names the order that was used, at a cell where it changes the route if there is one. */
function swapped(search: Search, calls: Call[], misordered: Call, traits: SearchTraits): SearchFault {
  const required = rulesOf(search.maze).order;
  const used = traits.keepsOneOrder ? traits.tried : misordered.moves.flatMap(({ heading }) => heading ?? []);
  const overtakings = calls.flatMap((call) =>
    call.moves.flatMap((move) =>
      overtaken(call, move, required, used).map((heading) => ({ call, move, heading })),
    ),
  );
  const telling = overtakings
    .sort((a, b) => a.move.time - b.move.time)
    .find(({ call, move, heading }) => {
      const cell = step(call, heading);
      const isNew =
        !isWall(search.maze, cell) &&
        !search.calls.some((each) => each.time < move.time && sameCell(each, cell));
      return isNew && move.lands === "open" && !move.afterExit;
    });
  const [first = { call: misordered, move: misordered, heading: required[0] ?? "N" }] = overtakings;
  const { call, move, heading } = telling ?? first;
  const parting: Parting = { time: first.move.time, from: first.call, to: step(first.call, first.heading) };
  return {
    mistake: traits.ordersWellAwayFromExit ? "changes its order beside the exit" : `went ${used.join(", ")}`,
    message: `Went ${headingName(move.heading ?? heading)} before ${headingName(heading)} from ${nameOf(call)}: the order used is ${used.join(", ")}, not ${required.join(", ")}.`,
    cell: move,
    place: move.place,
    parting,
    isVisible: telling !== undefined,
  };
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
