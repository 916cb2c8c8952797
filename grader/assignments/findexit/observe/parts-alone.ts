import type { Supply } from "../../shared/supply.ts";
import { isOwn } from "../probe/build.ts";
import type { Prober } from "../probe/prober.ts";
import type { Layout } from "../probe/task.ts";
import type { Suite } from "../suite.ts";
import {
  type Construction,
  constructionTrial,
  holdsOrder,
  readsOtherForm,
  supplyingConstructor,
} from "./construction.ts";
import { type Descent, descentOf } from "./descent.ts";
import { type FlagStart, observeFlagStart } from "./flag-start.ts";
import { calibrate, providedLayout, takesColumnFirst } from "./layout.ts";
import { type Main, observeMain } from "./main.ts";
import { type Printing, printingTrial } from "./printing.ts";
import { type Search, searchTrial } from "./search.ts";
import { hasWrongFlag, type Searches, searchesOf } from "./traits.ts";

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
  flags: Searches;
  searches: Searches;
  main?: Main;
  flagStart?: FlagStart;
  /** The traced copy with nothing swapped in, on the named mazes. */
  wholes: Search[];
}

/** Runs the constructor, Print, the search and main, each with correct parts in place of the others. */
export async function observePartsAlone(unfitted: Prober, suite: Suite, plain: Supply): Promise<PartsAlone> {
  const { parts, hasMain, sites } = unfitted.traced;
  const provided = providedLayout(parts.counts);
  const loading = suite.named[0] ? await supplyingConstructor(unfitted, provided, suite.named[0]) : unfitted;
  const [constructions] = await loading.run(suite.all.map((maze) => constructionTrial(maze, provided)));
  const setsOrder = !!parts.order && !constructions.every(holdsOrder);
  const layout = await calibrate(loading, { ...provided, setsOrder }, constructions, suite.gauges);
  const main = hasMain ? await observeMain(loading, layout, suite.named, plain) : undefined;
  const prober = main ? loading.withSupply(main.supply) : loading;
  const searchAll = (steers: boolean) =>
    isOwn(parts.findExit)
      ? suite.all.map((maze) => searchTrial(maze, layout, sites, { part: "search", steers }))
      : [];
  const [printings, unsteered, wholes] = await prober.run(
    isOwn(parts.print) && parts.grid ? suite.sample.map((maze) => printingTrial(maze, layout)) : [],
    searchAll(false),
    hasMain ? suite.named.map((maze) => searchTrial(maze, layout, sites, { part: "whole" })) : [],
  );
  const descent = unsteered.length > 0 ? descentOf(unsteered, parts) : undefined;
  const flags = searchesOf(unsteered, false);
  const isTraced = descent?.kind === "traced";
  const needsSteering = isTraced && unsteered.some((search) => hasWrongFlag(search, flags.traits));
  return {
    prober,
    layout,
    takesColumnFirst: isTraced && (await takesColumnFirst(prober, layout, suite.gauges)),
    constructions: isOwn(parts.construct) ? constructions : [],
    readsOtherForm: await readsOtherForm(loading, provided, constructions),
    printings,
    descent,
    flags,
    searches: needsSteering ? searchesOf((await prober.run(searchAll(true)))[0], true) : flags,
    main,
    flagStart: main && descent && (await observeFlagStart(prober, layout, main, suite.sample)),
    wholes,
  };
}
