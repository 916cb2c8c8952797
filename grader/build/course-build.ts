import { isUnit, type Source } from "../source/source.ts";
import { includedBy, includedUnits } from "./includes.ts";
import { outermost } from "./outermost.ts";
import type { CompileOptions, Product, Stage } from "./stage.ts";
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

export interface BuildOptions extends Pick<CompileOptions, "flags" | "isTrial"> {
  /** A build of these files with the same flags. What failed there, and has not changed, is not compiled again. */
  earlier?: Build;
}

export async function courseBuild(
  bench: Workbench,
  sources: Source[],
  { earlier, ...given }: BuildOptions = {},
): Promise<Build> {
  const stage = bench.stage(sources);
  // Where the rubric names the files, a source that another includes, such as a template's, is not compiled alone.
  const alone = bench.rubric.files ? outermost(sources) : sources;
  const units = alone.filter((source) => isUnit(source.name));
  // Work that is all in headers must compile too.
  const isAllHeaders = units.length === 0 && !bench.links;
  if (isAllHeaders) units.push(...alone);
  const options = { ...given, adapter: isAllHeaders ? "" : undefined };
  const objects = new Map<Source, Product>();
  // Two at a time, for a spare processor. With more, a stalling source would not stop the rest.
  while (units.length > 0) {
    const pair = units
      .splice(0, 2)
      .map(
        async (unit) =>
          [unit, failureOf(unit, sources, earlier) ?? (await stage.compile(unit, options))] as const,
      );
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

function failureOf(unit: Source, sources: Source[], earlier: Build | undefined): Product | undefined {
  const [, product] = [...(earlier?.objects ?? [])].find(([{ name }]) => name === unit.name) ?? [];
  const included = includedBy(unit, sources);
  // The parser may miss an include in code that does not parse, so a change to any header counts.
  const isSame = sources.every(
    (source, index) =>
      source.text === earlier?.sources[index]?.text || (isUnit(source.name) && !included.has(source)),
  );
  return isSame && !product?.succeeded ? product : undefined;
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
