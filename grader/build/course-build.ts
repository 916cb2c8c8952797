import { isUnit, type Source } from "../source/source.ts";
import { includedUnits } from "./includes.ts";
import type { Product, Stage } from "./stage.ts";
import type { Workbench } from "./workbench.ts";

/** The submission as the course builds it. */
export interface Build {
  stage: Stage;
  sources: Source[];
  objects: Map<Source, Product>;
  /** Undefined when a file did not compile, or where nothing is linked. */
  program?: Product;
  succeeded: boolean;
}

export async function courseBuild(bench: Workbench, sources: Source[], flags: string[] = []): Promise<Build> {
  const stage = bench.stage(sources);
  const units = sources.filter((source) => isUnit(source.name));
  // Work that is all in headers must compile too.
  const isAllHeaders = units.length === 0 && !bench.links;
  if (isAllHeaders) units.push(...sources);
  const options = { flags, adapter: isAllHeaders ? "" : undefined };
  const objects = new Map<Source, Product>();
  // Two at a time: a lone check gets a second processor, and a stalling source still stops the rest.
  while (units.length > 0) {
    const pair = units.splice(0, 2).map(async (unit) => [unit, await stage.compile(unit, options)] as const);
    // Both end before an error is passed on, so that neither outlives its box.
    await Promise.allSettled(pair);
    for (const [unit, object] of await Promise.all(pair)) objects.set(unit, object);
  }
  const products = [...objects.values()];
  const compiled = products.length > 0 && products.every((product) => product.succeeded);
  if (!compiled || !bench.links) return { stage, sources, objects, succeeded: compiled };
  const program = await stage.linkAsCourse(products.map((product) => product.path));
  return { stage, sources, objects, program, succeeded: program.succeeded };
}

/** The build as a student who includes .cpp files would make it, if only that one links. */
export async function withoutIncludedUnits(build: Build): Promise<Build> {
  const included = includedUnits(build.sources).map(({ unit }) => unit);
  if (build.program?.succeeded !== false || included.length === 0) return build;
  const program = await build.stage.linkAsCourse(objectsOf(build, (unit) => included.includes(unit)));
  return program.succeeded ? { ...build, program, succeeded: true } : build;
}

export function logOf({ objects, program }: Build): string {
  return [...objects.values(), program].map((product) => product?.log ?? "").join("");
}

/** The object files of the units that compiled, but for those left out. */
export function objectsOf(build: Build, isLeftOut: (unit: Source) => boolean): string[] {
  return [...build.objects]
    .filter(([unit, object]) => object.succeeded && !isLeftOut(unit))
    .map(([, object]) => object.path);
}
