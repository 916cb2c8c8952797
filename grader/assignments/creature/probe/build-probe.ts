import type { Build } from "#grader/build/course-build";
import type { Product } from "#grader/build/stage";
import type { Workbench } from "#grader/build/workbench";
import { definesMain } from "#grader/source/source";
import { SANITIZERS } from "../../shared/sanitizer-report.ts";
import { abilitiesOf, adapterOf } from "./adapter.ts";
import { courseLayout, headerLayout, joinedLayout, type Layout } from "./layouts.ts";
import { Probe, type Setup } from "./probe.ts";
import type { Hook } from "./splices.ts";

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
  const usual = courseLayout(build, parts);
  if (!usual || abilities.size === 0) return undefined;
  const { sanitized = false, countsCalls = false } = variation;
  const hooks = [...(correction?.hooks ?? []), ...(variation.hooks ?? [])];
  const isVaried = sanitized || countsCalls || hooks.length > 0;
  const quick =
    bench.toolchain.speedups.fewerCompiles && (await (isVaried ? joinedLayout : headerLayout)(usual, parts));
  const sources = [...new Set([...build.sources, (quick || usual).host])];
  const splices = new Map(
    sources.map((source) => [source, hooks.flatMap(([home, splice]) => (home === source ? splice : []))]),
  );
  const stage = bench.stage(sources, splices);
  for (const header of ["calls.h", "hooks.h"]) stage.addHeader(`${PROBE}/${header}`, `grader-${header}`);
  const dialect = sanitized ? SANITIZERS : [];
  const flags = ["-w", "-include", "grader-hooks.h", ...(countsCalls ? COUNT_CALLS : [])];

  const adapt = ({ host }: Layout): Promise<Product> =>
    stage.compile(host, {
      dialect,
      flags: [...flags, "-fno-access-control"],
      adapter: adapterOf(abilities, parts),
    });
  const link = async (adapted: Product, { others }: Layout): Promise<Probe | undefined> => {
    if (!adapted.succeeded) return undefined;
    const objects = [adapted.path];
    // Main's file is left out, with whatever its statics do, unless the classes need something from it.
    for (const needsMain of others.some(definesMain) ? [false, true] : [false]) {
      for (const unit of others.filter((each) => definesMain(each) === needsMain)) {
        const object =
          (!isVaried && build.objects.get(unit)) || (await stage.compile(unit, { dialect, flags }));
        objects.push(object.path);
      }
      const { succeeded, path } = await stage.link(objects, [
        ...dialect,
        ...(await bench.toolchain.probe(PROBE)),
      ]);
      const program = { path, sanitized, abilities: [...abilities.keys()] };
      if (succeeded) return new Probe(bench, program, { ...setup, needsMain });
    }
    return undefined;
  };

  const probe = quick && (await link(await adapt(quick), quick));
  if (probe) return probe;
  const adapted = await adapt(usual);
  const refused = [...abilities.keys()].filter(
    (each) => !adapted.succeeded && adapted.log.includes(`grader-${each}:`),
  );
  for (const ability of refused) abilities.delete(ability);
  return link(refused.length > 0 ? await adapt(usual) : adapted, usual);
}
