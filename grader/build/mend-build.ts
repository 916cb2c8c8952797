import { sourceFile } from "../model/submission.ts";
import { readSources, type Source } from "../source/source.ts";
import { spliced } from "../source/splice.ts";
import { type Build, courseBuild, logOf, withoutIncludedUnits } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { MENDS } from "./mends/all.ts";
import type { Broken, Mend } from "./mends/mend.ts";
import { isNearer } from "./nearer.ts";
import type { Workbench } from "./workbench.ts";

/** What a hopeless submission can cost. docs/mending.md states it. */
export const MAX_TRIES = 16;

export interface Mended {
  /** It may still have failed, but is nearer to building. */
  build: Build;
  /** What was done, in words for the student. */
  changes: string[];
}

/** Tries the mends in turn, and starts again from the first after each that is kept. */
export async function mendBuild(bench: Workbench, sources: Source[]): Promise<Mended | undefined> {
  if (bench.stalls > 0) return undefined;
  let build = await rebuild(bench, sources);
  const kept: Mend[] = [];
  const tried = new Set<string>();
  const tryMend = async (mend: Mend, broken: Broken): Promise<boolean> => {
    const flag = mend.flag?.(broken);
    const splices = broken.sources.map((source) => mend.splices?.(source, broken) ?? []);
    // A proposal is worth a second try only once the build fails in another way.
    const proposal = JSON.stringify([flag, splices, broken.errors[0]?.message]);
    if ((!flag && splices.flat().length === 0) || tried.has(proposal) || (flag && kept.includes(mend)))
      return false;
    if (tried.size === MAX_TRIES || bench.stalls > 0) return false;
    tried.add(proposal);
    const { rubric } = bench;
    if (flag) bench.rubric = { ...rubric, build: { ...rubric.build, flags: [...rubric.build.flags, flag] } };
    const files = broken.sources.map(({ name, text }, index) =>
      sourceFile(name, name, Buffer.from(spliced(text, splices[index] ?? []), "latin1")),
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
  for (let index = 0, mend = MENDS[0]; mend && !build.program?.succeeded; mend = MENDS[index])
    index = (await tryMend(mend, brokenOf(build))) ? 0 : index + 1;
  return kept.length > 0 ? { build, changes: [...new Set(kept.map(({ says }) => says))] } : undefined;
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
