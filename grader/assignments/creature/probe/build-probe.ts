import type { Build } from "#grader/build/course-build";
import { includedBy } from "#grader/build/includes";
import type { Workbench } from "#grader/build/workbench";
import { definesMain, type Source } from "#grader/source/source";
import { SANITIZERS } from "../../shared/sanitizer-report.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { abilitiesOf, adapterOf } from "./adapter.ts";
import { Probe, type Setup } from "./probe.ts";
import type { Hook } from "./splices.ts";

/** A missing return is found by a hook, which lets the run go on. The check of virtual calls keeps a cache that would stop looping. */
/** The library's own recursion, as in a sort or a map, is not the student's. */
const COUNT_CALLS = ["-finstrument-functions", "-finstrument-functions-exclude-file-list=/include/,grader-"];
const PROBE = "grader/assignments/creature/probe";

/** A build that differs from the course's, and so cannot use its object files. */
export interface Variation {
  sanitized?: boolean;
  countsCalls?: boolean;
  hooks?: Hook[];
}

/** Links the student's classes with our probe in place of main. Undefined if they do not build. */
export async function buildProbe(
  bench: Workbench,
  build: Build,
  setup: Setup,
  variation: Variation = {},
): Promise<Probe | undefined> {
  const { parts, correction } = setup;
  const abilities = abilitiesOf(parts);
  const host = hostOf(build, parts);
  if (!host || abilities.size === 0 || build.objects.get(host)?.succeeded === false) return undefined;
  const { sanitized = false, countsCalls = false } = variation;
  const hooks = [...(correction?.hooks ?? []), ...(variation.hooks ?? [])];
  const isVaried = sanitized || countsCalls || hooks.length > 0;
  const splices = new Map(
    build.sources.map((source) => [
      source,
      hooks.flatMap(([home, splice]) => (home === source ? splice : [])),
    ]),
  );
  const stage = isVaried ? bench.stage(build.sources, splices) : build.stage;
  for (const header of ["calls.h", "hooks.h"]) stage.addHeader(`${PROBE}/${header}`, `grader-${header}`);
  const dialect = sanitized ? SANITIZERS : [];
  const flags = ["-w", "-include", "grader-hooks.h", ...(countsCalls ? COUNT_CALLS : [])];
  const adapt = (): ReturnType<typeof stage.compile> =>
    stage.compile(host, {
      dialect,
      flags: [...flags, "-fno-access-control"],
      adapter: adapterOf(abilities, parts),
    });
  let adapted = await adapt();
  if (!adapted.succeeded) {
    const refused = [...abilities.keys()].filter((ability) => adapted.log.includes(`grader-${ability}:`));
    for (const ability of refused) abilities.delete(ability);
    if (refused.length > 0) adapted = await adapt();
    if (!adapted.succeeded) return undefined;
  }

  const others = [...build.objects].filter(([unit, object]) => unit !== host && object.succeeded);
  const objects = [adapted.path];
  // Main's file is left out, with whatever its statics do, unless the classes need something from it.
  for (const withMain of [false, true]) {
    const units = others.filter(([unit]) => definesMain(unit) === withMain);
    if (withMain && units.length === 0) break;
    for (const [unit, object] of units)
      objects.push((isVaried ? await stage.compile(unit, { dialect, flags }) : object).path);
    const { succeeded, path } = await stage.link(objects, [
      ...dialect,
      ...(await bench.toolchain.probe(PROBE)),
    ]);
    if (succeeded)
      return new Probe(
        bench,
        { path, sanitized, abilities: [...abilities.keys()] },
        { ...setup, needsMain: withMain },
      );
  }
  return undefined;
}

/** The file after which both classes are known. */
function hostOf(build: Build, { solve, construct }: SolutionParts): Source | undefined {
  const home = (solve ?? construct)?.source;
  if (!home || build.objects.has(home)) return home;
  const users = [...build.objects]
    .filter(([unit, object]) => object.succeeded && includedBy(unit, build.sources).has(home))
    .map(([unit]) => unit);
  return users.find((unit) => !definesMain(unit)) ?? users[0] ?? home;
}
