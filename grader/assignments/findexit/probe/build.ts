import { type Build, objectsOf } from "#grader/build/course-build";
import { includedBy } from "#grader/build/includes";
import type { Workbench } from "#grader/build/workbench";
import type { Executable } from "#grader/sandbox/run-batch";
import type { Definition } from "#grader/source/calls";
import { declaredIn } from "#grader/source/declarator";
import { definesMain, isUnit, type Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import type { Edition } from "../edition.ts";
import { partsOf, type SolutionParts } from "../parts/solution-parts.ts";
import { adapterOf } from "./adapter.ts";
import { type Instruments, instrument } from "./instrument.ts";
import { STAND_INS, standIns } from "./stand-ins.ts";

const PROBE = "grader/assignments/findexit/probe";
const FLAGS = ["-w", "-g0", "-fno-access-control", "-include", "grader-hooks.h"];

/** A copy of the program with the probe's hooks in it. */
export interface Traced extends Omit<Instruments, "splices"> {
  program: Executable;
  parts: SolutionParts;
  hasMain: boolean;
}

/** True for a function that the student wrote and that compiled. */
export function isOwn(definition: Definition | undefined): definition is Definition {
  return definition !== undefined && definition.place.file !== STAND_INS;
}

/** True if it may have a variable or a table outside the stack and the heap. */
function hasStatics({ root }: Source): boolean {
  const isGlobal = (node: Syntax): boolean =>
    !node.closest("function_definition", "field_declaration_list") &&
    declaredIn(node).some(({ signature, type }) => !signature && (!type.isConst || type.bounds.length > 0));
  return root.all("static", "ERROR").length > 0 || root.all("declaration").some(isGlobal);
}

/** Builds from the files that compile. Undefined if there is no class, or the copy does not build. */
export async function tracedBuild(
  bench: Workbench,
  build: Build,
  whole: SolutionParts,
  edition: Edition,
): Promise<Traced | undefined> {
  const usable = build.sources.filter((source) => build.objects.get(source)?.succeeded ?? true);
  const extra = whole.mazeClass && !build.program?.succeeded && (await standIns(whole.mazeClass, usable));
  const sources = extra ? [...usable, extra] : usable;
  const parts = build.program?.succeeded ? whole : partsOf(sources, edition);
  const { splices, sites, movers } = instrument(parts);
  const units = sources.filter((source) => isUnit(source.name));
  const seesClass = (unit: Source): boolean =>
    [...includedBy(unit, sources)].some((source) => source.name === parts.mazeClass?.place.file);
  const host = units.find((unit) => unit === parts.findExit?.source) ?? units.find(seesClass);
  const adapter = adapterOf(parts, edition, bench.toolchain.speedups);
  if (!host || !adapter) return undefined;

  const stage = bench.stage(sources, splices);
  stage.addHeader(`${PROBE}/hooks.h`, "grader-hooks.h");
  stage.addHeader(`${PROBE}/adapter.h`, "grader-adapter.h");
  const isChanged = (unit: Source): boolean =>
    unit === host ||
    unit === extra ||
    [...includedBy(unit, sources)].some((source) => splices.get(source)?.length);
  const objects = new Map<Source, string>();
  for (const unit of new Set([host, ...units.filter(isChanged)])) {
    const object = await stage.compile(unit, { flags: FLAGS, adapter: unit === host ? adapter : undefined });
    if (object.succeeded) objects.set(unit, object.path);
    else if (unit === host || !definesMain(unit)) return undefined;
  }

  const driver = units.find((unit) => definesMain(unit) && (objects.has(unit) || !isChanged(unit)));
  const probe = await bench.toolchain.probe(PROBE);
  for (const leftOut of new Set([undefined, driver === host ? undefined : driver])) {
    const traced = [...objects].filter(([unit]) => unit !== leftOut).map(([, path]) => path);
    const plain = objectsOf(build, (unit) => unit === leftOut || isChanged(unit));
    // With the globals laid out as in the course's build, an overrun that is harmless there is harmless here.
    const linked = await stage[sources.some(hasStatics) ? "linkAsCourse" : "link"](
      [...traced, ...plain],
      probe,
    );
    if (linked.succeeded)
      return { program: { path: linked.path }, parts, sites, movers, hasMain: !!driver && !leftOut };
  }
  return undefined;
}
