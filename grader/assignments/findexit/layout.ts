import type { DataMember } from "#grader/source/source";
import { playArea, sizeOf, walledIn } from "#reference/findexit/maze";
import type { Wording } from "#reference/findexit/output";
import { sameCell } from "#reference/grid";
import { printOutput } from "./checks/print-output.ts";
import type { Construction } from "./construction.ts";
import { type Count, type Layout, MAX_COUNTS } from "./orders.ts";
import type { Prober, Trial } from "./prober.ts";
import type { Search } from "./search.ts";

/** Neither is square or symmetric, so a wrong convention shows on them. */
const GAUGES = [
  ["OOOO", "OXOO", "OOOX"],
  ["OOO", "OOX", "XOO", "OOO", "OXO"],
].map(walledIn);

/** Outweighs all the marks of a search. */
const RIGHT_PRINT = 100;

/** The provided header's conventions, with the sizes known by their names or else by their order. */
export function providedLayout(members: DataMember[]): Layout {
  const sideOf = (name: string): "height" | "width" | undefined =>
    /exit|start|cur/i.test(name)
      ? undefined
      : /row|height/i.test(name)
        ? "height"
        : /col|width/i.test(name)
          ? "width"
          : undefined;
  const named = members.map(({ name }) => sideOf(name));
  const sides = members.length === 2 && !named.some(Boolean) ? (["height", "width"] as const) : named;
  const counts = sides.slice(0, MAX_COUNTS).map((side) => side && { side, extra: 0 });
  return { origin: 1, callOrigin: 1, transposed: false, counts, skipsConstructor: false };
}

/** The conventions under which the student's Print and search work best: the constructor's, or the provided ones. */
export async function calibrate(
  prober: Prober,
  provided: Layout,
  constructions: Construction[],
  wording: Wording,
): Promise<Layout> {
  const skipsConstructor = constructions.some((each) => !each.rows);
  const own = { ...constructorLayout(provided, constructions), skipsConstructor };
  // A constructor that dies, or loses or confuses the sizes, does not show whether they count the border.
  const isConfused =
    constructions.every((each) => !each.rows) ||
    provided.counts.some((count, nth) => count && count.side !== own.counts[nth]?.side);
  const usual = (isConfused ? [0, 1, 2] : [0]).map((extra) => ({
    ...provided,
    skipsConstructor,
    counts: provided.counts.map((count) => count && { ...count, extra }),
  }));
  const candidates =
    own.counts.some(Boolean) || !isConfused
      ? [own, ...usual]
      : usual.map((each) => ({ ...each, origin: own.origin }));
  const arrays = [...new Map(candidates.map((layout) => [JSON.stringify(layout), layout])).values()];
  const layouts = arrays.flatMap((layout) =>
    (layout.origin === 0 ? ([1, 0] as const) : ([1] as const)).flatMap((callOrigin) =>
      [false, true].map((transposed) => ({ ...layout, callOrigin, transposed })),
    ),
  );
  const scores = await prober.run<number[]>(
    ...layouts.map((layout) =>
      GAUGES.flatMap((maze) => [
        scored(prober.print(maze, layout), (printing) => (printOutput(printing, wording) ? 0 : RIGHT_PRINT)),
        scored(prober.search(maze, layout, { steers: true }), wellPlacedMarks),
      ]),
    ),
  );
  const totals = scores.map((each) => each.reduce((sum, points) => sum + points, 0));
  return layouts[totals.indexOf(Math.max(...totals))] ?? own;
}

function scored<Seen>({ job, read }: Trial<Seen>, score: (seen: Seen) => number): Trial<number> {
  return {
    job,
    read: (run) => {
      const seen = read(run);
      return seen === undefined ? 0 : score(seen);
    },
  };
}

function wellPlacedMarks({ changes }: Search): number {
  return changes.reduce(
    (sum, change) => sum + (change.during && sameCell(change, change.during) ? 1 : -1),
    0,
  );
}

function constructorLayout(provided: Layout, constructions: Construction[]): Layout {
  const built = constructions.filter((each) => each.rows);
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
  const startsAtZero = built.every(({ maze, rows }) =>
    playArea(maze.rows).every((line, row) => rows?.[row]?.startsWith(line)),
  );
  return { ...provided, origin: startsAtZero ? 0 : 1, counts: provided.counts.map((_, nth) => countOf(nth)) };
}
