import type { Fit } from "#grader/model/examination";
import { isCostly } from "#grader/sandbox/protocol";
import { spell } from "#grader/source/declarator";
import type { CppFunction } from "#grader/source/source";
import type { Symbols } from "#reference/creature/maze";
import { readOrder, solve } from "#reference/creature/solve";
import { DIRECTIONS } from "#reference/grid";
import { ifSeen, type Observed } from "../../judging/check.ts";
import { fitOf, type SettingValues } from "../shared/fit.ts";
import { legendOf } from "../shared/read-legend.ts";
import { type Edition, stockEdition } from "./edition.ts";
import { marksIn } from "./observe/drawing.ts";
import { gridOf } from "./observe/loads.ts";
import type { Observations } from "./observe/observations.ts";
import { isSolved, type Searches, solvable } from "./observe/searches.ts";
import type { CreatureParts } from "./parts/creature-parts.ts";
import type { Handout } from "./parts/handout.ts";
import type { Attempt, Probe } from "./probe/probe.ts";

const MAX_SYMBOLS = 8;
const ORDERS = DIRECTIONS.reduce(
  (starts) =>
    starts.flatMap((start) => DIRECTIONS.filter((way) => !start.includes(way)).map((way) => start + way)),
  [""],
);

/** Where a submission follows other settings than the edition's. */
export async function fitIn(
  observations: Observed<Observations>,
  probe: Probe | undefined,
  edition: Edition,
): Promise<Fit | undefined> {
  const searches = ifSeen(observations.searches);
  const parts = ifSeen(observations.setup)?.parts;
  // The stock handout leaves these two open, so whatever the student chose fits it.
  const chosen = {
    order: searches && edition.order && orderIn(searches, edition.order.join("")),
    noRoute: searches && edition.noRoute !== undefined ? noRouteIn(searches) : undefined,
  };
  const handout = searches?.handout[0];
  const fresh = handout && ifSeen(observations.loads)?.get(handout.maze);
  const symbols = searches && handout && fresh && probe && (await symbolsIn(searches, handout, fresh, probe));
  const seen = { ...chosen, header: parts && headerOf(parts), ...symbolValues(symbols ?? {}) };
  return fitOf(seen, valuesOf(edition), { ...valuesOf(await stockEdition()), ...chosen });
}

function valuesOf({ order, noRoute, symbols, handout }: Edition): SettingValues {
  return {
    order: order?.join(""),
    noRoute: JSON.stringify(noRoute),
    header: headerOf(handout),
    ...symbolValues(symbols),
  };
}

function symbolValues(symbols: Partial<Symbols>): SettingValues {
  return Object.fromEntries(
    Object.entries(symbols).map(([name, symbol]) => [`symbols.${name}`, JSON.stringify(symbol)]),
  );
}

function headerOf({ solve: search, go }: Handout | CreatureParts): string | undefined {
  const heading = ({ returns, owner, name, parameters }: CppFunction): string =>
    `${spell(returns)} ${owner}::${name}(${parameters.map(({ type }) => spell(type)).join(", ")})`;
  const north = go.get("N");
  return search?.owner && `(one with ${heading(search)}${north ? ` and ${heading(north)}` : ""})`;
}

function orderIn({ loops }: Searches, required: string): string | undefined {
  const gives = (order: string): boolean =>
    loops.every(({ maze, path }) => path === solve(maze, readOrder(order)).path);
  return loops.length > 0 ? [required, ...ORDERS].find(gives) : undefined;
}

function noRouteIn(searches: Searches): string | undefined {
  const answers = new Set(searches["no-route"].map(({ path }) => path));
  return answers.size === 1 ? JSON.stringify([...answers][0]) : undefined;
}

/** The marks that the solved handout's maze shows. If it is not solved, a symbol for walls or open cells under which it is. */
async function symbolsIn(
  searches: Searches,
  handout: Attempt,
  fresh: Attempt,
  probe: Probe,
): Promise<Partial<Symbols>> {
  const { symbols, parts } = probe.setup;
  if (isSolved(handout)) {
    const legend = legendOf(fresh.picture ?? "", gridOf(fresh));
    const marks = legend && marksIn([handout], legend, symbols);
    const only = (used?: Set<string>): string | undefined => (used?.size === 1 ? [...used][0] : undefined);
    return { path: only(marks?.route), visited: only(marks?.explored) };
  }
  const goesFar = solvable(searches).some((each) => isSolved(each) && (each.path ?? "").length > 2);
  if (goesFar || isCostly(handout.run)) return {};
  const literals = parts.sources
    .flatMap(({ root }) => root.all("char_literal"))
    .flatMap(({ text }) => /^'([^NESW\\])'$/.exec(text)?.[1] ?? []);
  const others = new Set(literals.filter((each) => each !== symbols.wall && each !== symbols.open));
  for (const symbol of [...others].slice(0, MAX_SYMBOLS)) {
    for (const change of [{ open: symbol }, { wall: symbol }]) {
      const [attempt] = await probe.with({ symbols: { ...symbols, ...change } }).run("solve", [handout.maze]);
      if (!attempt || isCostly(attempt.run)) return {};
      if (isSolved(attempt)) return change;
    }
  }
  return {};
}
