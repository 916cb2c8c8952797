import { asGraded } from "./build/as-graded.ts";
import { compiles, isUtf16 } from "./build/compiles.ts";
import { type Build, courseBuild, withoutIncludedUnits } from "./build/course-build.ts";
import { misspeltIncludes } from "./build/includes.ts";
import type { Workbench } from "./build/workbench.ts";
import type { Course } from "./course/course.ts";
import { otherWork, whyBlank } from "./intake/other-work.ts";
import type { Examiner } from "./judging/examiner.ts";
import { type Examination, type Repair, unexamined } from "./model/examination.ts";
import { type Finding, type Findings, fail, NO_WORK, review } from "./model/finding.ts";
import type { Rubric } from "./model/rubric.ts";
import { type SourceFile, type Submission, sourceFile } from "./model/submission.ts";
import { readSources, type Source } from "./source/source.ts";

const OUT_OF_TIME =
  "The grader ran out of time while mending a copy of your files, and kept no mend. A TA can repair the copy, so that your other work still counts.";

export interface Examining extends Course {
  loadExaminer(): Promise<Examiner>;
  bench: Workbench;
}

/** Builds and judges one submission. `repaired` is a TA's copy of it. */
export async function buildAndJudge(
  submission: Submission,
  repaired: SourceFile[] | undefined,
  context: Examining,
): Promise<Examination> {
  const { rubric, bench } = context;
  // Files that a TA picked stand for a submission that could not be read, and owe nothing for that.
  if (submission.problem && repaired) {
    const chosen = await buildAndJudge(
      { ...submission, sources: repaired, problem: undefined },
      undefined,
      context,
    );
    return { ...chosen, repair: { by: "ta", sources: chosen.repair?.sources ?? repaired } };
  }
  bench.links = !context.assignment.onlyCompiles;
  const sources = await sourcesOf(submission.sources, context);
  // The checks load while the compiler works.
  const [whole, examiner] = await Promise.all([courseBuild(bench, sources), context.loadExaminer()]);
  const isBlank = (each: Source[]): boolean => !repaired && examiner.isUntouched(each);
  // Work can hide from the parser in a file that does not parse, so such a file is mended first.
  if (isBlank(sources) && sources.every(parses)) return blank(submission, rubric);

  const linked = await withoutIncludedUnits(whole);
  // A makefile compiles every file, so `compiles` pays for an included one. The rest can still be run.
  const own = context.assignment.hasMakefile ? whole : linked;
  const outcome = own.succeeded ? undefined : await mend(linked, submission, repaired, context);
  const mended = outcome === "out of time" ? undefined : outcome;
  const build = mended?.build ?? linked;
  if (
    !mended?.isPartial &&
    isBlank(build.sources) &&
    (build.succeeded || build.program || build.sources.every(parses))
  )
    return blank(submission, rubric);

  const seen = await examiner.judge(bench, build, submission);
  const built = judgeBuild(own, submission, context);
  if (outcome === "out of time") built.evidence.push({ message: OUT_OF_TIME });
  const examination = {
    findings: {
      ...(mended?.isPartial ? uncharged(seen.findings) : seen.findings),
      compiles: built,
    },
    mazesRun: seen.mazesRun,
    fit: seen.fit,
    notes: [...seen.notes, ...misspeltIncludes(build.sources)],
    repair: mended && { ...mended.repair, stillFails: compiles(build, rubric).evidence[0]?.message },
  };
  return asGraded(examination, submission.sources, sources);
}

function parses(source: Source): boolean {
  return !isUtf16(source) && source.root.all("ERROR").length === 0;
}

function sourcesOf(files: SourceFile[], { assignment, rubric }: Course): Promise<Source[]> {
  const { courseFiles = [] } = assignment;
  const own = files.filter(({ name }) => !courseFiles.some((file) => file.name === name));
  return readSources([...own, ...assignment.provided(files), ...courseFiles], rubric.build.flags);
}

function blank({ sources, ignored }: Submission, rubric: Rubric): Examination {
  const problem = otherWork({ sources, ignored });
  if (problem) return unexamined(rubric, review(problem.message));
  const what = whyBlank({ sources, ignored });
  return unexamined(rubric, fail({ mistake: NO_WORK, message: `${what}, so there is nothing to grade.` }));
}

async function mend(
  broken: Build,
  submission: Submission,
  repaired: SourceFile[] | undefined,
  context: Examining,
): Promise<{ build: Build; repair: Repair; isPartial?: boolean } | "out of time" | undefined> {
  if (repaired) {
    context.bench.stalls = 0;
    const build = await courseBuild(context.bench, await sourcesOf(repaired, context));
    return { build, repair: { by: "ta", sources: repaired } };
  }
  const { mendBuild } = await import("./build/mend-build.ts");
  const fixed = broken.sources
    .map(({ name }) => name)
    .filter(
      (name) =>
        context.assignment.courseFiles?.some((file) => file.name === name) ||
        !submission.sources.some((file) => file.name === name),
    );
  const mended = await mendBuild(context.bench, broken, fixed);
  if (!mended || mended === "out of time") return mended;
  const { build, changes, isPartial } = mended;
  const sources = submission.sources.map(({ name, path }) =>
    sourceFile(
      name,
      path,
      Buffer.from(build.sources.find((each) => each.name === name)?.text ?? "", "latin1"),
    ),
  );
  return { build, isPartial, repair: { by: "compiler", sources, changes } };
}

/** What fails in a copy that lacks a statement may fail for that alone. */
function uncharged(findings: Findings): Findings {
  const waiting = ({ evidence: [first] }: Finding): Finding =>
    review(`An unfinished statement was left out, which may be the cause: ${first?.message}`, first);
  return Object.fromEntries(
    Object.entries(findings).map(([id, finding]) => [
      id,
      finding.verdict === "fail" ? waiting(finding) : finding,
    ]),
  );
}

function judgeBuild(build: Build, submission: Submission, { assignment, rubric, bench }: Examining): Finding {
  const finding = compiles(build, rubric, bench.links);
  const [supplied] = assignment.provided(submission.sources);
  if (finding.verdict === "pass" || !supplied) return finding;
  const why = `${supplied.name} was not handed in, and the code does not build with the provided one.`;
  return review(why, finding.evidence[0]);
}
