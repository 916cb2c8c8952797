import type { DataMember } from "#grader/source/source";
import { type Maze, playArea, rulesOf, sizeOf } from "#reference/findexit/maze";
import { sameCell } from "#reference/grid";
import { readMain } from "../parts/main-source.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Prober, Trial } from "../probe/prober.ts";
import { type Count, type Layout, MAX_COUNTS } from "../probe/task.ts";
import { type Construction, misreads, transposed } from "./construction.ts";
import { printingTrial } from "./printing.ts";
import { type Search, searchTrial } from "./search.ts";

/** Outweighs all the marks of a search. */
const RIGHT_PRINT = 1000;
const NO_MOVER = { function: -1, rowAt: 0, colAt: 1 };

/** The provided header's conventions, with the sizes known by their names or else by their order. */
export function providedLayout(parts: SolutionParts): Layout {
  const members = parts.counts;
  const sideOf = ({ name }: DataMember): "height" | "width" | undefined => {
    if (/exit|start|cur/i.test(name)) return undefined;
    return /row|height/i.test(name) ? "height" : /col|width/i.test(name) ? "width" : undefined;
  };
  const named = members.map(sideOf);
  const sides = members.length === 2 && !named.some(Boolean) ? (["height", "width"] as const) : named;
  const counts = sides.slice(0, MAX_COUNTS).map((side) => side && { side, extra: 0 });
  return {
    origin: 1,
    callOrigin: 1,
    counts,
    mover: NO_MOVER,
    swapsStart: false,
    skipsConstructor: false,
    mainCatches: readMain(parts).catches,
  };
}

/** Names can mislead, so each likely convention is tried, and the one under which Print and the search work best is kept. */
export async function calibrate(
  prober: Prober,
  provided: Layout,
  constructions: Construction[],
  lopsided: Maze[],
): Promise<Layout> {
  const { movers } = prober.traced;
  const isSymmetric = lopsided.map(rulesOf).every(({ start }) => start.row === start.col);
  const layouts = arrayLayouts(provided, constructions).flatMap((layout) =>
    (layout.origin === 0 ? ([1, 0] as const) : ([1] as const)).flatMap((callOrigin) =>
      (isSymmetric ? [false] : [false, true]).flatMap((swapsStart) =>
        [...movers, NO_MOVER].map((mover) => ({ ...layout, callOrigin, swapsStart, mover })),
      ),
    ),
  );
  const scores = await prober.run<number[]>(
    ...layouts.map((layout) =>
      lopsided.flatMap((maze) => [
        mapped(printingTrial(maze, layout), ({ showsState }) => (showsState ? RIGHT_PRINT : 0)),
        mapped(searchTrial(maze, layout, { part: "search", steers: true }), likenessToASearch),
      ]),
    ),
  );
  const totals = scores.map((each) => each.reduce((sum, points) => sum + points, 0));
  return layouts[totals.indexOf(Math.max(...totals))] ?? provided;
}

/** Calls FindExit beside the start, where a row and a column cannot be mistaken for each other. */
export function columnFirstTrial(maze: Maze, layout: Layout): Trial<boolean> {
  const task = { part: "search", steers: true, from: { row: 1, col: 2 } } as const;
  return mapped(searchTrial(maze, { ...layout, swapsStart: false }, task), (search) => {
    const first = search.changes[0] ?? search.calls[0];
    return !!first && sameCell(first, { row: 2, col: 1 }) && sameCell(search.calls[0] ?? first, first);
  });
}

/** The constructor's own conventions, then the provided ones. */
function arrayLayouts(provided: Layout, constructions: Construction[]): Layout[] {
  const skipsConstructor = constructions.some((each) => !each.array);
  const own = { ...constructorLayout(provided, constructions), skipsConstructor };
  // A constructor that dies, or loses or confuses the sizes, does not show whether they count the border.
  const isConfused =
    constructions.every((each) => !each.array) ||
    provided.counts.some((count, nth) => count && count.side !== own.counts[nth]?.side);
  const usual = (isConfused ? [0, 1, 2] : [0]).map((extra) => ({
    ...provided,
    skipsConstructor,
    counts: provided.counts.map((count) => count && { ...count, extra }),
  }));
  const isByColumn = constructions.every(
    ({ array = [], ...each }) => !misreads({ ...each, array: transposed(array) }),
  );
  const candidates =
    own.counts.some(Boolean) || !isConfused
      ? [own, ...usual]
      : usual.map((each) => ({ ...each, origin: own.origin }));
  if (isByColumn) candidates.push({ ...own, isTransposed: true });
  return [...new Map(candidates.map((layout) => [JSON.stringify(layout), layout])).values()];
}

function mapped<Seen, Value>({ job, read }: Trial<Seen>, valueIn: (seen: Seen) => Value): Trial<Value> {
  return {
    job,
    read: (run) => {
      const seen = read(run);
      return seen === undefined ? undefined : valueIn(seen);
    },
  };
}

/** Marks fall on the cell of the running call, and the calls that go on do so from open cells next to their caller's. */
function likenessToASearch({ changes, calls }: Search): number {
  const wellPlaced = changes.filter((change) => change.during && sameCell(change, change.during)).length;
  const steps = calls.filter((call) => call.lands === "open" && call.heading && call.moves.length > 0).length;
  return 2 * (2 * wellPlaced - changes.length) + steps;
}

function constructorLayout(provided: Layout, constructions: Construction[]): Layout {
  const built = constructions.filter((each) => each.array);
  const [first] = built;
  if (!first) return provided;
  const countOf = (nth: number): Count =>
    (["height", "width"] as const)
      .map((side) => ({ side, extra: (first.counts[nth] ?? 0) - sizeOf(first.maze)[side] }))
      .find(
        ({ side, extra }) =>
          Math.abs(extra) <= 2 &&
          built.every(({ maze, counts }) => counts[nth] === sizeOf(maze)[side] + extra),
      );
  const startsAtZero = built.every(({ maze, array }) =>
    playArea(maze.rows).every((line, row) => array?.[row]?.startsWith(line)),
  );
  return { ...provided, origin: startsAtZero ? 0 : 1, counts: provided.counts.map((_, nth) => countOf(nth)) };
}
