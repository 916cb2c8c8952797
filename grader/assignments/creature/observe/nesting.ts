import type { Maze } from "#reference/creature/maze";
import type { Attempt, Probe } from "../probe/probe.ts";

/** How deep the calls of a function inside itself went while solve ran, added up over the functions. */
export interface Nesting {
  /** It was deeper in a maze with dead ends than in the same maze without them, or it never ended. */
  followsSearch: boolean;
  /** It was deepest where the route was longest. */
  followsRoute: boolean;
  isSeen: boolean;
  /** A sanitizer stopped a run, which might have gone deeper. */
  wasStopped: boolean;
}

const COMB = ["x             x", "x x x x x x x x", "x x x x x x x x", "x x x x x x x x"];
const WALL = "xxxxxxxxxxxxxxx";
const GAP = "xxxxxxx xxxxxxx";

/**
 * The exit is one step away or out of reach, so calls only nest deeply if the dead ends are explored by recursion.
 * Whatever its direction order, a search enters the dead ends of one of these mazes.
 */
const COMBS = [
  [
    ...pair((inner) => [GAP, ...inner, WALL, WALL], 1, 0),
    ...pair((inner) => [WALL, WALL, ...inner.toReversed(), GAP], 5, 6),
  ],
  pair((inner) => [WALL, ...inner, WALL, GAP], 1, 6),
  // For a search that starts at the exit.
  pair((inner) => [GAP, ...inner, WALL, GAP, WALL], 6, 0),
];

export async function measureNesting(probe: Probe, longRoute: Maze): Promise<Nesting> {
  const attempts: Attempt[] = [];
  const depthOn = (maze: Maze | undefined): number =>
    Number(attempts.find((each) => each.maze === maze)?.nesting ?? 0);
  for (const mazes of COMBS) {
    attempts.push(...(await probe.run("nesting", mazes)));
    const isDeeper = mazes.some(
      (maze, index) => index % 2 === 0 && depthOn(maze) > depthOn(mazes[index + 1]),
    );
    if (isDeeper || attempts.some(({ endless }) => endless !== undefined))
      return { followsSearch: true, followsRoute: false, isSeen: true, wasStopped: false };
  }
  attempts.push(...(await probe.run("nesting", [longRoute])));
  return {
    followsSearch: false,
    followsRoute: COMBS.flat().every((maze) => depthOn(longRoute) > depthOn(maze)),
    isSeen: attempts.some(({ nesting }) => nesting),
    wasStopped: attempts.some(({ path, run }) => path === undefined && /Sanitizer/.test(run.errors)),
  };
}

/** A maze with dead ends, and the same with those walled up. */
function pair(framed: (inner: string[]) => string[], startRow: number, exitRow: number): Maze[] {
  return [COMB, [GAP, WALL, WALL, WALL]].map((inner) => ({
    rows: framed(inner),
    start: { row: startRow, col: 7 },
    exit: { row: exitRow, col: 7 },
  }));
}
