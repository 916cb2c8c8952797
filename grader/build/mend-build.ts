import { sourceFile } from "../model/submission.ts";
import { readSources, type Source } from "../source/source.ts";
import { type Splice, spliced } from "../source/splice.ts";
import { type Build, courseBuild, logOf, withoutIncludedUnits } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { languageOf } from "./language.ts";
import { MENDS } from "./mends/all.ts";
import type { Broken, Mend, Way } from "./mends/mend.ts";
import { tokensOf } from "./mends/tokens.ts";
import { hasFewerErrors, isNearer } from "./nearer.ts";
import { withOwnWarnings } from "./own-warnings.ts";
import type { Workbench } from "./workbench.ts";

/** What a hopeless submission can cost. These count work and not time, so they are the same on any host. */
export const MENDING_LIMITS = { tries: 24, tokens: 10_000 };
/** The CPU time for all the tries, as a multiple of `limits.compileSeconds`. */
const COMPILE_LIMITS = 3;

const WAYS = MENDS.flatMap((mend) => mend.ways.map((way) => ({ mend, way })));

export interface Mended {
  /** It may still have failed, but is nearer to building. */
  build: Build;
  /** What was done, in words for the student. */
  changes: string[];
  /** True if code was taken out. */
  isPartial: boolean;
}

/** Tries the mends in turn, and starts again from the first after each that is kept. `fixed` names the course's files. */
export async function mendBuild(
  bench: Workbench,
  own: Build,
  fixed: string[] = [],
): Promise<Mended | "out of time" | undefined> {
  const { rubric } = bench;
  const deadline = bench.compilerSeconds + COMPILE_LIMITS * rubric.limits.compileSeconds;
  const isTooSlow = (): boolean => bench.stalls > 0 || bench.compilerSeconds > deadline;
  const kept: Mend[] = [];
  const tried = new Set<string>();
  let build = own;
  let broken = brokenOf(build, bench);

  const tryWay = async (mend: Mend, way: Way): Promise<boolean> => {
    const { flag } = mend;
    if (flag && (broken.flags.includes(flag.text) || !flag.isFor(broken))) return false;
    const texts = broken.sources.map((source) =>
      fixed.includes(source.name) ? source.text : mendedText(source, way, broken),
    );
    const isChanged = texts.some((text, index) => text !== broken.sources[index]?.text);
    // A proposal is worth a second try only once the build fails in another way.
    const proposal = JSON.stringify(
      isChanged ? [flag?.text, texts, broken.errors[0]?.message] : [flag?.text, mend.once ? 0 : kept.length],
    );
    if (!(flag || isChanged) || tried.has(proposal)) return false;
    tried.add(proposal);
    const before = bench.rubric;
    if (flag) bench.rubric = { ...before, build: { ...before.build, flags: [...broken.flags, flag.text] } };
    const files = broken.sources.map(({ name }, index) =>
      sourceFile(name, name, Buffer.from(texts[index] ?? "", "latin1")),
    );
    const sources = await readSources(files, bench.rubric.build.flags);
    const next = await withoutIncludedUnits(
      await courseBuild(bench, sources, { isTrial: true, earlier: flag ? undefined : build }),
    );
    if (!isNearer(next, build) || (flag && !hasFewerErrors(next, build))) {
      bench.rubric = before;
      return false;
    }
    [build, broken] = [next, brokenOf(next, bench)];
    kept.push(mend);
    return true;
  };

  const goesOn = (): boolean => !build.succeeded && tried.size < MENDING_LIMITS.tries && !isTooSlow();
  for (let index = 0, each = WAYS[0]; each && goesOn(); each = WAYS[index])
    index = (await tryWay(each.mend, each.way)) ? 0 : index + 1;
  // How far the mends got in the time depends on the host, so none is kept and the work waits for a TA.
  const isOutOfTime = tried.size > 0 && isTooSlow() && !build.succeeded;
  if (kept.length === 0 || isOutOfTime) {
    bench.rubric = rubric;
    return isOutOfTime ? "out of time" : undefined;
  }
  // A trial's errors may name a precompiled header.
  if (!build.succeeded) build = await withoutIncludedUnits(await courseBuild(bench, build.sources));
  return {
    build: withOwnWarnings(build, own),
    changes: [...new Set(kept.map(({ says }) => says))],
    isPartial: kept.some(({ setsAside }) => setsAside),
  };
}

function mendedText(source: Source, way: Way, broken: Broken): string {
  if (tokensOf(source).length > MENDING_LIMITS.tokens) return source.text;
  // The compiler repeats a header's errors for each file that includes it.
  const distinct = new Map(
    way(source, broken).map((splice): [string, Splice] => [JSON.stringify(splice), splice]),
  );
  return spliced(source.text, [...distinct.values()]);
}

function brokenOf(build: Build, { rubric }: Workbench): Broken {
  const log = logOf(build);
  return {
    sources: build.sources,
    language: languageOf(rubric.build),
    flags: rubric.build.flags,
    errors: diagnosticsIn(log).filter(({ severity }) => severity === "error"),
    log,
    fixIts: [...build.objects.values()].map(({ fixIts = "" }) => fixIts).join(""),
  };
}
