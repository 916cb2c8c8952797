import { join } from "shlex";
import { baseName, isHeader } from "#grader/model/file-names";
import type { Compilation } from "../../build/compiler.ts";
import { buildCommand } from "../../build/compiles.ts";
import type { Build } from "../../build/course-build.ts";
import { diagnosticsIn } from "../../build/diagnostics.ts";
import { includedBy } from "../../build/includes.ts";
import type { Workbench } from "../../build/workbench.ts";
import { Evidence } from "../../model/evidence.ts";
import { type Finding, review } from "../../model/finding.ts";
import type { Rubric } from "../../model/rubric.ts";
import { isCostly } from "../../sandbox/protocol.ts";
import { Doubt } from "../check.ts";
import type { Examiner } from "../examiner.ts";
import { judge } from "../judge.ts";
import { buildTest, linkedUnits } from "./build-test.ts";
import { casesCheck, runConfirmed } from "./cases.ts";
import { generateCheck, runGenerated, shrunk } from "./generate.ts";
import type { Expected, OwnTests } from "./own-tests.ts";
import { runCases } from "./run-cases.ts";
import { inputEvidence } from "./shown.ts";
import type { Suite } from "./suite.ts";
import { testCheck } from "./test.ts";
import type { TestProgram } from "./test-program.ts";

interface Built {
  bench: Workbench;
  build: Build;
  data: OwnTests["data"];
}

/** Adds the lines `cases`, `generate` and `test` to those that an assignment judges itself. */
export function withTests(examiner: Examiner, suite: Suite): Examiner {
  return {
    ...examiner,
    async judge(bench, build, submission) {
      const seen = await examiner.judge(bench, build, submission);
      const built = { bench, build, data: suite.data };
      for (const [id, line] of suite.lines) {
        const { ran = 0, ...finding }: Finding & { ran?: number } =
          line.kind === "test"
            ? await judgeTest(id, line, built)
            : await judgeOutputs(id, line, built, suite);
        seen.findings[id] = finding;
        seen.mazesRun += ran;
      }
      return seen;
    },
  };
}

async function judgeOutputs(
  id: string,
  { kind, cases }: { kind: "cases" | "generate"; cases: Expected[] },
  { bench, build, data }: Built,
  { model }: Suite,
): Promise<Finding & { ran?: number }> {
  if (!build.program?.succeeded) return review("The program does not build, so it could not be run.");
  const { rubric } = bench;
  const rules = { ...rubric.lines[id], limits: rubric.limits };
  const program = { path: build.program.path, preload: await bench.toolchain.runner() };
  const subject = { bench, program, data };
  const runsAll = rules.upTo !== undefined;
  const attempts =
    kind === "cases"
      ? await runConfirmed(subject, cases, rules, runsAll)
      : await runGenerated(subject, cases, rules);
  const cutShort = attempts.length < cases.length ? outOfTime(rubric) : undefined;
  const shown: string[] = [];
  const findings = await judge(
    { checks: { [id]: kind === "cases" ? casesCheck(runsAll) : generateCheck }, payments: [] },
    { attempts, count: cases.length, cutShort, unparsed: undefined },
    rules,
    async ([first]) => {
      const fault = kind === "generate" && model ? await shrunk(first, subject, model, rules) : first;
      const { tried, run } = fault.attempt;
      const command = buildCommand(rubric, namesOf(build));
      const place = isCostly(run) ? {} : await bench.placeOf(program, run, build.sources);
      shown.push(fault.mistake);
      return { ...Evidence.parse(fault), ...inputEvidence(tried.input, command), ...place };
    },
  );
  // The mistake is named after the smallest input, so that students who fail it alike share it.
  return { ...(findings[id] as Finding), mistake: shown.join("; ") || undefined, ran: attempts.length };
}

/** With two `chances`, it must also pass with another clock and random device. */
export async function judgeTest(
  id: string,
  test: TestProgram,
  { bench, build, data }: Built,
  chances = [false],
): Promise<Finding> {
  const made = await buildTest(bench, build, test);
  const compiles = build.objects.size > 0 && [...build.objects.values()].every(({ succeeded }) => succeeded);
  const names = [...(bench.rubric.files ?? []), ...build.sources.map(({ name }) => name)];
  let finding = review("The test was not run.");
  for (const otherChance of chances) {
    const subject = { bench, program: made, data };
    const [trial] = made.succeeded ? await runCases(subject, [{ input: {} }], { otherChance }) : [];
    const cutShort = made.succeeded && !trial ? outOfTime(bench.rubric) : undefined;
    const findings = await judge(
      { checks: { [id]: testCheck }, payments: [] },
      {
        made,
        compiles,
        lacking: lackingIn(made, test, names),
        run: trial?.run,
        cutShort,
        unparsed: undefined,
      },
      bench.rubric.limits,
      async ([fault]) => ({
        ...fault,
        ...(trial && !isCostly(trial.run) && (await bench.placeOf(made, trial.run, build.sources))),
        reproduce: testCommands(id, test, build, bench.rubric),
      }),
    );
    finding = findings[id] as Finding;
    if (finding.verdict !== "pass") break;
  }
  return finding;
}

/** Only a test that the kit holds can be run by a student. */
export function testCommands(
  id: string,
  test: TestProgram,
  build: Build,
  rubric: Rubric,
  flags: string[] = [],
): string | undefined {
  const line = rubric.lines[id];
  if (!line?.public) return undefined;
  const included = test.units.flatMap((unit) => [...includedBy(unit, [...build.sources, ...test.sources])]);
  const own = linkedUnits(build).filter((unit) => !included.includes(unit));
  const mains = own.filter(({ text }) => /\bmain\b/.test(text)).map(({ name }) => name);
  const objects = own.map(({ name }) => (mains.includes(name) ? name.replace(/\.[^.]*$/, ".o") : name));
  const units = (line.test ?? []).filter(
    (path) => !isHeader(path) && !build.sources.some(({ name }) => path.endsWith(`provided/${name}`)),
  );
  const { compiler, flags: recipe } = rubric.build;
  return [
    mains.length > 0 && join([compiler, ...recipe, ...flags, "-w", "-Dmain=student_main", "-c", ...mains]),
    buildCommand(rubric, [...units, ...objects], [...flags, "-w", "-I."]),
    "./program",
  ]
    .filter(Boolean)
    .join("\n");
}

export function namesOf(build: Build): string[] {
  return linkedUnits(build).map(({ name }) => name);
}

function outOfTime({ limits }: Rubric): Doubt {
  return new Doubt(
    `The program is so slow that it was stopped before all the inputs had run (the limit is ${limits.submissionSeconds} s of CPU time).`,
  );
}

/** A file that the test includes, that is nowhere, and that students do not hand in. */
function lackingIn({ log }: Compilation, { sources }: TestProgram, names: string[]): string | undefined {
  const [lost] = diagnosticsIn(log).filter(
    ({ file, message }) => message.includes(": No such file") && sources.some(({ name }) => name === file),
  );
  const name = lost && baseName(lost.message.replace(/: No such file.*/, ""));
  return name && !names.includes(name) ? name : undefined;
}
