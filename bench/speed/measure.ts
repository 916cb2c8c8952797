import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import type { Recipe } from "#grader/model/rubric";
import { packageFile } from "#grader/package-files";
import { isUnit } from "#grader/source/source";
import { launchBrowser } from "#testing/browser";

export interface Measurement {
  seconds: number;
  /** The peak resident size of the grader's own process. */
  megabytes: number;
}

const CHECKS = 9;
const REPORT_MEMORY = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";

/** Runs the built command, as an instructor would. */
export async function timeGrade(
  folder: string,
  out: string,
  jobs: number,
  options: string[] = [],
): Promise<Measurement> {
  const command = [packageFile("dist/cli/bin.js"), folder, "--out", out, "--jobs", String(jobs), ...options];
  const { durationMs, stderr } = await execa(process.execPath, [
    ...["--import", `data:text/javascript,${REPORT_MEMORY}`],
    ...command,
  ]);
  return { seconds: durationMs / 1000, megabytes: Number(/^peak (\d+)/m.exec(stderr)?.[1]) / 1024 };
}

/** The least that any grader must do: one plain compiler command for each student. */
export async function timeBaseline(
  students: string[],
  recipe: Recipe,
  out: string,
  jobs: number,
): Promise<number> {
  const started = performance.now();
  const queue = students.values();
  const work = async (_: unknown, job: number): Promise<void> => {
    for (const cwd of queue) {
      const args = [...recipe.flags, ...readdirSync(cwd).filter(isUnit), ...recipe.linkFlags];
      await execa(recipe.compiler, [...args, "-o", join(out, `program-${job}`)], { cwd, reject: false });
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return (performance.now() - started) / 1000;
}

/** The median times of building and of checking one submission, with every source file edited before each. */
export async function timeChecks(
  folder: string,
  recipe: Recipe,
  out: string,
): Promise<{ build: number; check: number }> {
  const run = async (): Promise<number> =>
    (await execa(process.execPath, [packageFile("dist/cli/bin.js"), "check", folder])).durationMs / 1000;
  await run();
  const builds: number[] = [];
  const checks: number[] = [];
  for (let turn = 0; turn < CHECKS; turn++) {
    for (const unit of readdirSync(folder).filter(isUnit)) appendFileSync(join(folder, unit), `// ${turn}\n`);
    builds.push(await timeBaseline([folder], recipe, out, 1));
    checks.push(await run());
  }
  const median = (times: number[]): number => times.sort((a, b) => a - b)[CHECKS >> 1] ?? Number.NaN;
  return { build: median(builds), check: median(checks) };
}

export async function timeClassPage(out: string): Promise<number> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const started = performance.now();
    await page.goto(pathToFileURL(join(out, "index.html")).href);
    await page.screenshot();
    return (performance.now() - started) / 1000;
  } finally {
    await browser.close();
  }
}
