import type { Build } from "#grader/build/course-build";
import { includedBy } from "#grader/build/includes";
import type { Workbench } from "#grader/build/workbench";
import { definesMain, type Source } from "#grader/source/source";
import type { Splice } from "#grader/source/splice";
import { abilitiesOf, adapterOf } from "./adapter.ts";
import type { Anatomy } from "./anatomy.ts";
import { Driver } from "./driver.ts";

/** A missing return is a warning, not an access; the check of virtual calls keeps a cache that would stop looping. */
export const SANITIZERS = [
  "-g1",
  "-fsanitize=address,undefined,bounds-strict",
  "-fno-sanitize=return,unreachable,vptr",
];

const PROBE = "grader/assignments/creature/probe";

/** A build that differs from the course's, and so cannot use its object files. */
export interface Variation {
  dialect?: string[];
  splices?: Map<Source, Splice[]>;
}

/** Links the student's classes with our probe in place of main. Undefined if they do not build. */
export async function buildDriver(
  bench: Workbench,
  build: Build,
  anatomy: Anatomy,
  variation?: Variation,
): Promise<Driver | undefined> {
  const abilities = abilitiesOf(anatomy);
  const host = hostOf(build, anatomy);
  if (!host || abilities.size === 0 || build.objects.get(host)?.succeeded === false) return undefined;
  const { dialect = [], splices } = variation ?? {};
  const stage = variation ? bench.stage(build.sources, splices) : build.stage;
  stage.addHeader(`${PROBE}/calls.h`, "grader-calls.h");
  const adapt = (): ReturnType<typeof stage.compile> =>
    stage.compile(host, {
      dialect,
      flags: ["-w", "-fno-access-control"],
      adapter: adapterOf(abilities, anatomy),
    });
  let adapted = await adapt();
  if (!adapted.succeeded) {
    const unfit = [...abilities.keys()].filter((ability) => adapted.log.includes(`grader-${ability}:`));
    for (const ability of unfit) abilities.delete(ability);
    if (unfit.length > 0) adapted = await adapt();
    if (!adapted.succeeded) return undefined;
  }

  const others = [...build.objects].filter(([unit, object]) => unit !== host && object.succeeded);
  const objects = [adapted.path];
  // Main's file is left out, with whatever its statics do, unless the classes need something from it.
  for (const withMain of [false, true]) {
    const units = others.filter(([unit]) => definesMain(unit) === withMain);
    if (withMain && units.length === 0) break;
    for (const [unit, object] of units)
      objects.push((variation ? await stage.compile(unit, { dialect, flags: ["-w"] }) : object).path);
    const program = await stage.link(objects, [...dialect, ...(await bench.toolchain.probe(PROBE))]);
    if (program.succeeded)
      return new Driver(
        bench,
        { path: program.path, sanitized: dialect === SANITIZERS },
        anatomy,
        new Set(abilities.keys()),
      );
  }
  return undefined;
}

/** The file after which both classes are known. */
function hostOf(build: Build, { solve, construct }: Anatomy): Source | undefined {
  const home = (solve ?? construct)?.source;
  if (!home || build.objects.has(home)) return home;
  const users = [...build.objects]
    .filter(([unit, object]) => object.succeeded && includedBy(unit, build.sources).has(home))
    .map(([unit]) => unit);
  return users.find((unit) => !definesMain(unit)) ?? users[0] ?? home;
}
