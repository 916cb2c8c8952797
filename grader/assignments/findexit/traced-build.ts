import { type Build, objectsOf } from "#grader/build/course-build";
import { includedBy } from "#grader/build/includes";
import type { Workbench } from "#grader/build/workbench";
import type { Executable } from "#grader/sandbox/run-batch";
import type { Definition } from "#grader/source/calls";
import { definesMain, isUnit, type Place, type Source } from "#grader/source/source";
import { type Anatomy, anatomyOf } from "./anatomy.ts";
import { adapterMacros, instrument } from "./instrument.ts";
import { STAND_INS, standIns } from "./stand-ins.ts";

const PROBE = "grader/assignments/findexit/probe";
const FLAGS = ["-w", "-g0", "-fno-access-control", "-include", "grader-hooks.h"];

/** A copy of the program with the probe's hooks in it. */
export interface Traced {
  program: Executable;
  anatomy: Anatomy;
  sites: (Place | undefined)[];
  hasMain: boolean;
}

/** True for a function that the student wrote and that compiled. */
export function isOwn(definition: Definition | undefined): definition is Definition {
  return definition !== undefined && definition.place.file !== STAND_INS;
}

/** Builds from the files that compile. Undefined if there is no class, or the copy does not build. */
export async function tracedBuild(
  bench: Workbench,
  build: Build,
  whole: Anatomy,
): Promise<Traced | undefined> {
  const usable = build.sources.filter((source) => build.objects.get(source)?.succeeded ?? true);
  const extra = whole.mazeClass && !build.program?.succeeded && (await standIns(whole.mazeClass, usable));
  const sources = extra ? [...usable, extra] : usable;
  const anatomy = build.program?.succeeded ? whole : anatomyOf(sources);
  const { splices, sites } = instrument(anatomy);
  const units = sources.filter((source) => isUnit(source.name));
  const seesClass = (unit: Source): boolean =>
    [...includedBy(unit, sources)].some((source) => source.name === anatomy.mazeClass?.place.file);
  const host = units.find((unit) => unit === anatomy.findExit?.source) ?? units.find(seesClass);
  if (!host) return undefined;

  const stage = bench.stage(sources, splices);
  stage.addHeader(`${PROBE}/hooks.h`, "grader-hooks.h");
  stage.addHeader(`${PROBE}/adapter.h`, "grader-adapter.h");
  const isChanged = (unit: Source): boolean =>
    unit === host ||
    unit === extra ||
    [...includedBy(unit, sources)].some((source) => splices.get(source)?.length);
  const objects = new Map<Source, string>();
  for (const unit of new Set([host, ...units.filter(isChanged)])) {
    const adapter = unit === host ? `${adapterMacros(anatomy)}#include "grader-adapter.h"\n` : undefined;
    const object = await stage.compile(unit, { flags: FLAGS, adapter });
    if (object.succeeded) objects.set(unit, object.path);
    else if (unit === host || !definesMain(unit)) return undefined;
  }

  const driver = units.find((unit) => definesMain(unit) && (objects.has(unit) || !isChanged(unit)));
  const probe = await bench.toolchain.probe(PROBE);
  for (const leftOut of new Set([undefined, driver === host ? undefined : driver])) {
    const traced = [...objects].filter(([unit]) => unit !== leftOut).map(([, path]) => path);
    const plain = objectsOf(build, (unit) => unit === leftOut || isChanged(unit));
    const linked = await stage.link([...traced, ...plain], probe);
    if (linked.succeeded)
      return { program: { path: linked.path }, anatomy, sites, hasMain: !!driver && !leftOut };
  }
  return undefined;
}
