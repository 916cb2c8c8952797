import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadCourse } from "#grader/course/course";
import { packageFile } from "#grader/package-files";
import { isUnit } from "#grader/source/source";
import type { Plan } from "../accuracy/operator.ts";
import { PLANS } from "../accuracy/plans.ts";
import { programsOf, writeClass } from "./classes.ts";
import { customCourse } from "./custom-course.ts";
import { timeBaseline, timeChecks, timeClassPage, timeGrade } from "./measure.ts";
import { differences } from "./sameness.ts";
import { undefinedPrograms } from "./undefined-programs.ts";

const CLASS_SIZE = 100;
const SAMENESS_SIZE = 16;

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    parts: { type: "string", default: "class,check,scale,sameness" },
    jobs: { type: "string", default: String(availableParallelism()) },
  },
});
const jobs = Number(values.jobs);
const parts = values.parts.split(",");

function report(figure: string, value: number, unit: string, bar?: number): void {
  const verdict = bar === undefined ? "" : ` (bar ${bar}${unit}${value > bar ? ", MISSED" : ""})`;
  console.log(`  ${figure}: ${Number(value.toFixed(2))}${unit}${verdict}`);
  if (bar !== undefined && !(value <= bar)) process.exitCode = 1;
}

async function measure(plan: Plan, scratch: string): Promise<void> {
  const course = await loadCourse({ assignment: plan.assignment });
  const programs = await programsOf(plan, CLASS_SIZE);
  const at = (name: string): string => join(scratch, name);
  if (parts.includes("class") || parts.includes("scale")) {
    const students = writeClass(at("class"), programs, CLASS_SIZE);
    const build = (): Promise<number> => timeBaseline(students, course.rubric.build, scratch, jobs);
    // A shared machine's speed drifts, so the class is built both before and after it is graded.
    const before = await build();
    const first = await timeGrade(at("class"), at("out"), jobs);
    const baseline = (before + (await build())) / 2;
    report("building 100", baseline, " s");
    report("grading 100", first.seconds, " s");
    report("against the baseline", first.seconds / baseline, "×", 1.4);
    report("memory for 100", first.megabytes, " MB", 500);
    const again = await timeGrade(at("class"), at("out"), jobs);
    report("regrade, nothing changed", (100 * again.seconds) / first.seconds, "%", 5);
    const [student = ""] = students;
    appendFileSync(join(student, readdirSync(student).find(isUnit) ?? ""), "// changed\n");
    report("regrade, one changed", (await timeGrade(at("class"), at("out"), jobs)).seconds, " s");
    if (parts.includes("scale")) {
      writeClass(at("large"), programs, 10 * CLASS_SIZE);
      rmSync(at("cache"), { recursive: true });
      const large = await timeGrade(at("large"), at("large-out"), jobs);
      report("grading 1,000", large.seconds, " s");
      report("against 100", large.seconds / first.seconds, "×", 11);
      report("memory for 1,000", large.megabytes, " MB", 500);
      report("class page of 1,000", await timeClassPage(at("large-out")), " s");
    }
  }
  if (parts.includes("check")) {
    cpSync(packageFile("fixtures", plan.assignment, "model"), at("own"), { recursive: true });
    const { build, check } = await timeChecks(at("own"), course.rubric.build, scratch);
    report("building one", build, " s");
    report("checking it after an edit", check, " s");
    report("against the baseline", check / build, "×", 2.5);
  }
  if (!parts.includes("sameness")) return;
  const sample = [...programs.slice(0, SAMENESS_SIZE), ...(await undefinedPrograms(plan.assignment))];
  writeClass(at("small"), sample, sample.length);
  for (const [way, ids] of await differences(course, at("small"), jobs)) {
    report(`results that differ ${way}`, ids.length, ` of ${sample.length}`, 0);
    for (const id of ids) console.log(`    ${sample[Number(id.slice(-4))]?.id}`);
  }
}

async function measureCustom(scratch: string): Promise<void> {
  if (!parts.includes("class")) return;
  const { rubric, programs } = customCourse(scratch);
  const students = writeClass(join(scratch, "class"), programs, CLASS_SIZE);
  const recipe = (await loadCourse({ rubric })).rubric.build;
  const before = await timeBaseline(students, recipe, scratch, jobs);
  const { seconds } = await timeGrade(join(scratch, "class"), join(scratch, "out"), jobs, [
    "--rubric",
    rubric,
  ]);
  const baseline = (before + (await timeBaseline(students, recipe, scratch, jobs))) / 2;
  report("building 100", baseline, " s");
  report("grading 100, on 200 generated inputs each", seconds, " s");
  report("against the baseline", seconds / baseline, "×", 1.3);
}

const measures = new Map(
  PLANS.map((plan) => [`${plan.assignment}`, (scratch: string) => measure(plan, scratch)]),
);
measures.set("custom", measureCustom);
for (const [assignment, measureIn] of measures) {
  if (assignment !== (values.only ?? assignment)) continue;
  console.log(`${assignment}, ${jobs} jobs`);
  const scratch = mkdtempSync(join(tmpdir(), "maze-grader-bench-"));
  // The first run is cold: it builds the runner, the probes and the precompiled headers too.
  process.env.XDG_CACHE_HOME = join(scratch, "cache");
  try {
    await measureIn(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
