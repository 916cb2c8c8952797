import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { packageFile } from "#grader/package-files";

interface Cost {
  seconds: number;
  megabytes: number;
}

const MAX_MEGABYTES = 500;
const MAX_GROWTH = 11;
const MB = 2 ** 20;
const REPORT = "process.on('exit', () => console.error('used', JSON.stringify(process.resourceUsage())))";

const scratch = mkdtempSync(join(tmpdir(), "maze-grader-bench-"));

async function grade(...args: string[]): Promise<Cost> {
  const node = ["--import", `data:text/javascript,${REPORT}`, packageFile("dist/cli/bin.js")];
  const { stderr } = await execa(process.execPath, [...node, ...args], { cwd: scratch, stdout: "ignore" });
  const used: NodeJS.ResourceUsage = JSON.parse(/^used (.*)/m.exec(stderr)?.[1] ?? "");
  return { seconds: (used.userCPUTime + used.systemCPUTime) / 1e6, megabytes: used.maxRSS / 1024 };
}

/** A Moodle download of the sample class's programs, over and over. The cache then spares the compiler. */
async function gradeClass(size: number): Promise<void> {
  const samples = packageFile("fixtures/findexit/class");
  const programs = readdirSync(samples, { withFileTypes: true }).filter((each) => each.isDirectory());
  for (let id = 1; id <= size; id++) {
    const folder = join(scratch, `class-${size}`, `Student No${id}_${id}_assignsubmission_file`);
    cpSync(join(samples, programs[id % programs.length]?.name ?? ""), folder, { recursive: true });
  }
  await grade(`class-${size}`, "--out", `graded-${size}`, "--jobs", "1");
}

/** A worksheet with this many other columns, and as many rows as fit. */
function writeGradebook(name: string, megabytes: number, columns: number): string {
  const others = Array.from({ length: columns }, (_, at) => `,Quiz ${at}`).join("");
  let text = `Identifier,Full name,Grade,Last modified (grade)${others}\n`;
  for (let id = 1; text.length < (megabytes - 0.01) * MB; id++)
    text += `Participant ${id},Student No${id},,-${",8.5".repeat(columns)}\n`;
  writeFileSync(join(scratch, name), text);
  return name;
}

async function report(title: string, argsAt: (scale: number) => string[]): Promise<void> {
  const tenth = await grade("export", ...argsAt(1));
  const { seconds, megabytes } = await grade("export", ...argsAt(10));
  const growth = seconds / tenth.seconds;
  const isMissed = megabytes > MAX_MEGABYTES || growth > MAX_GROWTH;
  console.log(
    `${title}: ${seconds.toFixed(1)} s of CPU, ${growth.toFixed(1)}× a tenth of it, ${Math.round(megabytes)} MB${isMissed ? ", MISSED" : ""}`,
  );
  if (isMissed) process.exitCode = 1;
}

try {
  for (const size of [300, 3000]) await gradeClass(size);
  const classAt = (scale: number): string => `graded-${300 * scale}`;
  await report("Feedback for 3,000", (scale) => [classAt(scale), "--feedback", `${scale}.zip`]);
  await report("Sources of 3,000", (scale) => [classAt(scale), "--sources", `sources-${scale}`]);
  for (const [shape, columns] of Object.entries({ long: 0, wide: 1700 })) {
    await report(`A ${shape} gradebook of 20 MB, with feedback, for 3,000`, (scale) => [
      ...[classAt(scale), "--feedback", `${shape}-${scale}.zip`],
      ...["--gradebook", writeGradebook(`${shape}-${scale}.csv`, 2 * scale, columns)],
    ]);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
