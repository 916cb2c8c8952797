import { isInteger } from "#grader/source/declarator";
import { checkPath } from "#reference/creature/check-path";
import { cellNamesOf } from "../../shared/parts.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Attempt, Order, Probe } from "../probe/probe.ts";
import { answersRightly, survey } from "./at-exit.ts";
import { locate, shows } from "./locations.ts";
import { type Suite, someOf } from "./suite.ts";

const MAZES = 12;

/** What new creatures answered, with the probe that places them as their constructor wants. */
export interface Placing {
  probe: Probe;
  surveys?: Attempt[];
  locations?: Attempt[];
}

/** Finds out whether the constructor takes the row or the column first. */
export async function observePlacing(probe: Probe, suite: Suite): Promise<Placing> {
  const plain = await placeWith(probe, suite);
  const isRight = ({ surveys }: Placing): boolean => !!surveys && answersRightly(surveys);
  const signs = [orderOfNames(probe.setup.parts), orderOfPrint(plain.locations)];
  if (!signs.includes("column first") && (isRight(plain) || !plain.surveys)) return plain;

  const swapped = await placeWith(probe.with({ order: "column first" }), suite);
  signs.push(isRight(plain) ? "row first" : isRight(swapped) ? "column first" : undefined);
  if (!signs.includes("column first")) return plain;
  // Each sign can be a mistake of its own, so a search that keeps to the corridors of clearly more mazes overrules them.
  const lead = (await walkedBy(swapped.probe, suite)) - (await walkedBy(probe, suite));
  if (Math.abs(lead) > 1) return lead > 0 ? swapped : plain;
  const isSeconded = (order: Order): boolean => signs.filter((sign) => sign === order).length > 1;
  if (isRight(plain) || isSeconded("row first")) return plain;
  return isSeconded("column first") ? swapped : placeWith(probe.with({ order: "unknown" }), suite);
}

async function placeWith(probe: Probe, suite: Suite): Promise<Placing> {
  return {
    probe,
    surveys: probe.can("load", "place", "at_exit") ? await survey(probe, suite) : undefined,
    locations: probe.can("place", "print_location") ? await locate(probe, suite) : undefined,
  };
}

/** A path that stops short counts too, as a wrong atExit may end it. */
async function walkedBy(probe: Probe, suite: Suite): Promise<number> {
  const mazes = probe.can("load", "place", "solve") ? someOf(suite["no-loop"].slice(0, -1), MAZES) : [];
  return (await probe.run("solve", mazes)).filter(
    ({ maze, path }) => path && (checkPath(maze, path).fault?.kind ?? "short") === "short",
  ).length;
}

function orderOfNames({ construct, sources }: SolutionParts): Order | undefined {
  const names = (construct?.parameters ?? [])
    .flatMap((each) => (isInteger(each.type) ? each.name : (cellNamesOf(each, sources) ?? [])))
    .join(" ");
  if (/col.* .*row|x .*y$|^c r$/i.test(names)) return "column first";
  return /row.* .*col|y .*x$|^r c$/i.test(names) ? "row first" : undefined;
}

function orderOfPrint([printed]: Attempt[] = []): Order | undefined {
  if (!printed) return undefined;
  const { row, col } = printed.maze.start;
  return shows(printed, row, col) ? "row first" : shows(printed, col, row) ? "column first" : undefined;
}
