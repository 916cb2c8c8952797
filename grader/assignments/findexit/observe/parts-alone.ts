import type { Supply } from "../../shared/supply.ts";
import { derivedMember } from "../parts/solution-parts.ts";
import { isOwn } from "../probe/build.ts";
import type { Prober } from "../probe/prober.ts";
import type { Layout } from "../probe/task.ts";
import type { Suite } from "../suite.ts";
import {
  type Construction,
  constructionTrial,
  holdsOrder,
  misreads,
  readsOtherForm,
  supplyingConstructor,
} from "./construction.ts";
import { type Descent, descentOf } from "./descent.ts";
import { type FlagStart, observeFlagStart } from "./flag-start.ts";
import { foundExit, type Searches, searchesOf } from "./habits.ts";
import { calibrate, columnFirstTrial, providedLayout } from "./layout.ts";
import { type Main, observeMain } from "./main.ts";
import { type Printing, printingTrial } from "./printing.ts";
import { type Search, searchTrial } from "./search.ts";

/** What the traced copy showed. A list is empty where the student's own part is missing or does not build. */
export interface PartsAlone {
  prober: Prober;
  layout: Layout;
  takesColumnFirst: boolean;
  constructions: Construction[];
  /** The constructor reads a maze rightly only with a line above the size, or only without, against the edition. */
  readsOtherForm: boolean;
  printings: Printing[];
  descent?: Descent;
  /** A member that the search depends on, from a constructor that reads too few mazes rightly to judge it. */
  spoiltMember?: string;
  flags: Searches;
  searches: Searches;
  main?: Main;
  flagStart?: FlagStart;
  /** The traced copy with nothing swapped in, on the named mazes. */
  wholeRuns: Search[];
}

/** Square mazes alone are over a quarter of the stock suite; single rows and columns are not. */
const ENOUGH_WELL_READ = 0.25;

/** Runs the constructor, Print, the search and main, each with correct parts in place of the others. */
export async function observePartsAlone(
  plainProber: Prober,
  suite: Suite,
  plain: Supply,
): Promise<PartsAlone> {
  const { parts, hasMain } = plainProber.traced;
  const provided = providedLayout(parts);
  const loading = suite.named[0]
    ? await supplyingConstructor(plainProber, provided, suite.named[0])
    : plainProber;
  const constructAll = async (layout: Layout): Promise<Construction[]> =>
    (await loading.run(suite.all.map((maze) => constructionTrial(maze, layout))))[0];
  const byRow = await constructAll(provided);
  const setsOrder = !!parts.order && !byRow.every(holdsOrder);
  const layout = await calibrate(loading, { ...provided, setsOrder }, byRow, suite.lopsided);
  const constructions = layout.isTransposed ? await constructAll(layout) : byRow;
  // The probe cannot put such a member right, so the search is only judged where the constructor read rightly.
  const derived = derivedMember(parts, [
    parts.grid,
    parts.order,
    ...parts.counts.filter((_, nth) => layout.counts[nth]),
  ]);
  const wellRead =
    derived && parts.grid
      ? constructions.filter((each) => !misreads(each)).map(({ maze }) => maze)
      : suite.all;
  const isSpoilt = wellRead.length < suite.all.length * ENOUGH_WELL_READ;
  const main = hasMain ? await observeMain(loading, layout, suite.named, plain) : undefined;
  const prober = main ? loading.withSupply(main.supply) : loading;
  const searchAll = (steers: boolean) =>
    isOwn(parts.findExit)
      ? (isSpoilt ? suite.all : wellRead).map((maze) => searchTrial(maze, layout, { part: "search", steers }))
      : [];
  const [printings, unsteered, [isColumnFirst = false], wholeRuns] = await prober.run(
    isOwn(parts.print) && parts.grid ? suite.sample.map((maze) => printingTrial(maze, layout)) : [],
    searchAll(false),
    suite.lopsided.slice(0, 1).map((maze) => columnFirstTrial(maze, layout)),
    hasMain ? suite.named.map((maze) => searchTrial(maze, layout, { part: "whole" })) : [],
  );
  const descent = unsteered.length > 0 ? descentOf(unsteered, parts) : undefined;
  const flags = searchesOf(unsteered, false);
  const isTraced = descent?.kind === "traced";
  const needsSteering =
    isTraced && unsteered.some((search) => search.flag === !foundExit(search, flags.habits));
  return {
    prober,
    layout,
    takesColumnFirst: isTraced && isColumnFirst,
    constructions: isOwn(parts.construct) ? constructions : [],
    readsOtherForm: await readsOtherForm(loading, provided, constructions),
    printings,
    descent,
    spoiltMember: isSpoilt ? derived?.name : undefined,
    flags,
    searches: needsSteering ? searchesOf((await prober.run(searchAll(true)))[0], true) : flags,
    main,
    flagStart: main && descent && (await observeFlagStart(prober, layout, main, suite.sample)),
    wholeRuns,
  };
}
