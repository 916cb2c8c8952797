import { join } from "node:path";
import { COURSE } from "#grader/model/course-layout";
import { compiles } from "../../build/compiles.ts";
import { type Build, courseBuild, withoutIncludedUnits } from "../../build/course-build.ts";
import type { Toolchain } from "../../build/toolchain.ts";
import { Workbench } from "../../build/workbench.ts";
import { InputError } from "../../model/errors.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Rubric } from "../../model/rubric.ts";
import { crashed } from "../../sandbox/protocol.ts";
import { readSources } from "../../source/source.ts";
import { comparedPart, isSameOutput } from "./compare.ts";
import { judgeTest } from "./judge-tests.ts";
import { Model } from "./model.ts";
import { faultIn, type Rules } from "./output-fault.ts";
import type { Case, Expected, OwnTests } from "./own-tests.ts";
import { labelOf, quoted } from "./shown.ts";
import { type TestProgram, testProgram } from "./test-program.ts";

export type SuiteLine = { kind: "cases" | "generate"; cases: Expected[] } | ({ kind: "test" } & TestProgram);

/** The instructor's tests, ready for a class. */
export interface Suite {
  lines: Map<string, SuiteLine>;
  model?: Model;
  data: OwnTests["data"];
}

/** Tries every test on the model solution, if there is one. A test that it fails is the instructor's fault. */
export function suiteOf(tests: OwnTests, rubric: Rubric, toolchain: Toolchain): Promise<Suite> {
  return toolchain.sandbox.withBox(async (box) => {
    const { data, home } = tests;
    const bench = new Workbench(box, toolchain, rubric);
    bench.links = [...tests.lines.values()].some(({ kind }) => kind !== "test");
    const build = tests.model.length > 0 ? await buildModel(bench, tests) : undefined;
    const model = build?.program && new Model(build.program.path, toolchain, rubric, data);
    const lines = new Map<string, SuiteLine>();
    for (const [id, line] of tests.lines) {
      const refuse = (why: string): InputError => new InputError(`${line.path} (the line ${id}): ${why}`);
      if (line.kind !== "test") {
        const rules = { ...rubric.lines[id], limits: rubric.limits };
        const cases = model ? await answered(line.cases, model, rules, refuse) : (line.cases as Expected[]);
        if (rules.answer !== undefined && cases.every(({ expected }) => !comparedPart(expected, rules)))
          throw refuse(`/${rules.answer}/ matches nothing in any expected output. Mend \`answer\`.`);
        lines.set(id, { kind: line.kind, cases });
        continue;
      }
      const test = await testProgram(line.sources, line.units, rubric.build.flags);
      const finding = build && (await judgeTest(id, test, { bench, build, data }, [false, true]));
      const [fault] = finding?.evidence ?? [];
      if (fault)
        throw refuse(`the model solution in ${join(home, COURSE.solution)} fails it. ${told(fault)}`);
      lines.set(id, { kind: "test", ...test });
    }
    return { lines, model, data };
  });
}

async function buildModel(bench: Workbench, { model, home }: OwnTests): Promise<Build> {
  const sources = await readSources(model, bench.rubric.build.flags);
  const build = await withoutIncludedUnits(await courseBuild(bench, sources));
  const [fault] = compiles(build, bench.rubric, bench.links).evidence;
  if (!fault) return build;
  throw new InputError(`The model solution in ${join(home, COURSE.solution)} must build. ${told(fault)}`);
}

/** The second run has another order, stack, clock and random device. */
async function answered(
  cases: Case[],
  model: Model,
  rules: Rules,
  refuse: (why: string) => InputError,
): Promise<Expected[]> {
  const first = await model.run(cases, { realExec: true });
  const nameOf = ({ name, input }: Case): string => name ?? `the input ${labelOf(input)}`;
  const answers = first.map(({ tried, run }) => {
    const answer = { ...tried, expected: tried.expected ?? run.output };
    const fault = faultIn({ tried: answer, run }, rules);
    if (fault) throw refuse(`the model solution fails on ${nameOf(tried)}. ${told(fault)}`);
    return answer;
  });
  const second = await model.run(answers.toReversed(), { otherChance: true });
  const varied = second.find(
    ({ tried, run }) => crashed(run) || !isSameOutput(tried.expected, run.output, rules),
  );
  if (varied)
    throw refuse(
      `the model solution's output on ${nameOf(varied.tried)} varies from run to run. Look for a clock, a random number, an address or an unset variable.`,
    );
  if (second.length === cases.length) return answers;
  throw refuse(
    "the model solution needs more than `limits.submissionSeconds`. Raise that, or use fewer inputs.",
  );
}

function told({ message, expected, actual = "", log }: Evidence): string {
  const outputs = expected !== undefined && `Expected ${quoted(expected)}, and got ${quoted(actual)}.`;
  return [message, outputs, log?.split("\n").slice(0, 20).join("\n").trimEnd()].filter(Boolean).join("\n");
}
