import { buildCommand } from "#grader/build/compiles";
import type { Build } from "#grader/build/course-build";
import type { Product } from "#grader/build/stage";
import type { Workbench } from "#grader/build/workbench";
import { checksOf, Doubt } from "#grader/judging/check";
import { type Basics, judge } from "#grader/judging/judge";
import { buildTest, rebuildProgram } from "#grader/judging/tests/build-test";
import { namesOf, testCommands } from "#grader/judging/tests/judge-tests";
import { onCase } from "#grader/judging/tests/output-fault";
import { runCases } from "#grader/judging/tests/run-cases";
import { inputEvidence } from "#grader/judging/tests/shown";
import type { Suite } from "#grader/judging/tests/suite";
import type { Evidence } from "#grader/model/evidence";
import type { Finding } from "#grader/model/finding";
import { crashed, type Run } from "#grader/sandbox/protocol";
import { chargedReport, reportsIn, SANITIZERS, sanitizerDoubt } from "../shared/sanitizer-report.ts";

/** A search for leaks takes as long as twenty runs, so a sample of the generated inputs must do. */
const MOST_GENERATED = 40;
const SHOWN_FLAGS = ["-g", "-fsanitize=address,undefined"];

/** One run with the sanitizers. */
interface Checked {
  run: Run;
  /** Starts a sentence. */
  where: string;
  /** What a student needs to run it again. */
  shown(): Partial<Evidence>;
  program: Product;
}

const memory = checksOf<
  Basics & { runs: Checked[] },
  undefined,
  Evidence & { mistake: string; seen: Checked }
>()({
  needs: ["runs"],
  *judge({ runs }) {
    for (const seen of runs) {
      const { mistake, did, headline } = chargedReport(seen.run) ?? {};
      if (mistake) yield { seen, mistake, message: `${seen.where}, the program ${did}.`, log: headline };
    }
    const doubt = sanitizerDoubt(runs);
    if (doubt) yield doubt;
    if (runs.every(({ run }) => crashed(run)))
      yield new Doubt(
        "The code ran to its end on no input and in no test, so its use of memory could not be checked.",
      );
    const odd = runs.find(({ run }) => reportsIn(run.errors).some(({ isCharged }) => !isCharged));
    const report = odd && reportsIn(odd.run.errors).find(({ isCharged }) => !isCharged);
    if (report) {
      const message = `${odd.where}, the program ${report.did}.`;
      yield { note: { ...odd.shown(), message, log: report.headline, strict: "undefined-behaviour" } };
    }
  },
});

/** The line `memory`: the sanitizers, over the cases and the tests. */
export async function judgeMemory(bench: Workbench, build: Build, suite: Suite): Promise<Finding> {
  const findings = await judge(
    { checks: { memory }, payments: [] },
    { runs: await sanitized(bench, build, suite), unparsed: undefined },
    undefined,
    async ([{ seen, ...fault }]) => {
      const frames = chargedReport(seen.run)?.frames ?? [];
      const place = await bench.placeOf(
        seen.program,
        { ...seen.run, limit: undefined, frames },
        build.sources,
      );
      return { ...fault, ...seen.shown(), ...place };
    },
  );
  return findings.memory as Finding;
}

/** The runs up to the first line on which a sanitizer speaks. */
async function sanitized(bench: Workbench, build: Build, { lines, data }: Suite): Promise<Checked[]> {
  const runs: Checked[] = [];
  const own = build.program?.succeeded ? await rebuildProgram(bench, build, SANITIZERS) : undefined;
  for (const [id, line] of lines) {
    const program = line.kind === "test" ? await buildTest(bench, build, line, SANITIZERS) : own;
    if (!program?.succeeded) continue;
    const all = line.kind === "test" ? [{ input: {}, name: undefined }] : line.cases;
    const step = line.kind === "generate" ? Math.ceil(all.length / MOST_GENERATED) : 1;
    const cases = all.filter((_, at) => (all.length - 1 - at) % step === 0);
    for (const { tried, run } of await runCases({ bench, program, data }, cases, { sanitized: true })) {
      const where = line.kind === "test" ? `In the test ${id}` : onCase(tried);
      const shown = (): Partial<Evidence> =>
        line.kind === "test"
          ? { reproduce: testCommands(id, line, build, bench.rubric, SHOWN_FLAGS) }
          : inputEvidence(tried.input, buildCommand(bench.rubric, namesOf(build), SHOWN_FLAGS));
      runs.push({ run, program, where, shown });
    }
    if (runs.some(({ run }) => chargedReport(run))) break;
  }
  return runs;
}
