import { sourceFile } from "../model/submission.ts";
import { isUnit, readSources, type Source } from "../source/source.ts";
import { type Splice, spliced } from "../source/splice.ts";
import { type Build, courseBuild, logOf, withoutIncludedUnits } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { MENDS } from "./mends/all.ts";
import type { Broken, Mend } from "./mends/mend.ts";
import { tokensOf } from "./mends/tokens.ts";
import { isNearer } from "./nearer.ts";
import type { Workbench } from "./workbench.ts";

/** What a hopeless submission can cost. These count work and not time, so that a busy host changes no grade. */
export const MENDING_LIMITS = { tries: 20, compiles: 80, tokens: 10_000 };

export interface Mended {
  /** It may still have failed, but is nearer to building. */
  build: Build;
  /** What was done, in words for the student. */
  changes: string[];
}

/** Tries the mends in turn, and starts again from the first after each that is kept. */
export async function mendBuild(
  bench: Workbench,
  sources: Source[],
  fixed: string[] = [],
): Promise<Mended | undefined> {
  const units = sources.filter(({ name }) => isUnit(name)).length || sources.length;
  const maxTries = Math.min(MENDING_LIMITS.tries, Math.floor(MENDING_LIMITS.compiles / units));
  if (bench.stalls > 0 || maxTries === 0) return undefined;
  let build = await rebuild(bench, sources);
  const kept: Mend[] = [];
  const tried = new Set<string>();
  const tryMend = async (mend: Mend, broken: Broken): Promise<boolean> => {
    const flag = mend.flag?.(broken);
    const texts = broken.sources.map((source) =>
      fixed.includes(source.name) ? source.text : mendedText(source, mend, broken),
    );
    const isChanged = texts.some((text, index) => text !== broken.sources[index]?.text);
    // A proposal is worth a second try only once the build fails in another way.
    const proposal = JSON.stringify([flag, texts, broken.errors[0]?.message]);
    if ((flag ? kept.includes(mend) : !isChanged) || tried.has(proposal)) return false;
    tried.add(proposal);
    const { rubric } = bench;
    if (flag) bench.rubric = { ...rubric, build: { ...rubric.build, flags: [...rubric.build.flags, flag] } };
    const files = broken.sources.map(({ name }, index) =>
      sourceFile(name, name, Buffer.from(texts[index] ?? "", "latin1")),
    );
    const next = await rebuild(bench, await readSources(files, bench.rubric.build.flags));
    if (bench.stalls > 0 || !isNearer(next, build)) {
      bench.rubric = rubric;
      return false;
    }
    build = next;
    kept.push(mend);
    return true;
  };
  const goesOn = (): boolean => !build.succeeded && tried.size < maxTries && bench.stalls === 0;
  for (let index = 0, mend = MENDS[0]; mend && goesOn(); mend = MENDS[index])
    index = (await tryMend(mend, brokenOf(build))) ? 0 : index + 1;
  return kept.length > 0 ? { build, changes: [...new Set(kept.map(({ says }) => says))] } : undefined;
}

function mendedText(source: Source, mend: Mend, broken: Broken): string {
  if (!mend.splices || tokensOf(source).length > MENDING_LIMITS.tokens) return source.text;
  // The compiler repeats a header's errors for each file that includes it.
  const distinct = new Map(
    mend.splices(source, broken).map((splice): [string, Splice] => [JSON.stringify(splice), splice]),
  );
  return spliced(source.text, [...distinct.values()]);
}

async function rebuild(bench: Workbench, sources: Source[]): Promise<Build> {
  // Before g++ 11, columns count bytes anyway, and the flag is unknown.
  const columns = bench.box.host.compilerMajor >= 11 ? ["-fdiagnostics-column-unit=byte"] : [];
  return withoutIncludedUnits(
    await courseBuild(bench, sources, ["-fdiagnostics-parseable-fixits", ...columns]),
  );
}

function brokenOf(build: Build): Broken {
  const log = logOf(build);
  return {
    sources: build.sources,
    log,
    errors: diagnosticsIn(log).filter(({ severity }) => severity === "error"),
  };
}
