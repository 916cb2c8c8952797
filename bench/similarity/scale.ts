import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { StudentRecord } from "#grader/model/record";
import { packageFile } from "#grader/package-files";
import { FINDINGS_FILE, readRecord, writeClassFile } from "#grader/store/record";
import { renamed, signed } from "./disguises.ts";
import { disguised } from "./edit.ts";
import { Random } from "./random.ts";

const SIZES = [300, 3000];
const REPORT_USAGE = "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";

/** Grows a graded class with renamed copies, which makes many pages, and times the built command on it. */
export async function printScale(graded: string): Promise<void> {
  for (const size of SIZES) await printTime(graded, size);
}

async function printTime(graded: string, size: number): Promise<void> {
  const findings = readRecord(graded);
  const students: StudentRecord[] = [];
  for (let at = 0; at < size; at++) {
    const grade = findings.students[at % findings.students.length] as StudentRecord;
    const sources = await disguised(grade.upload.sources, [renamed, signed], new Random(at));
    students.push({ ...grade, student: { id: `student-${at}` }, upload: { ...grade.upload, sources } });
  }
  const out = mkdtempSync(join(tmpdir(), "maze-grader-bench-"));
  try {
    writeClassFile(join(out, FINDINGS_FILE), { ...findings, students });
    for (const label of ["drawing every student's page too", "with those pages there"]) {
      const command = [
        "--import",
        `data:text/javascript,${REPORT_USAGE}`,
        packageFile("dist/cli/bin.js"),
        "similar",
        out,
      ];
      const { stdout, stderr, durationMs } = await execa(process.execPath, command);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
      console.log(stdout.split("\n", 2).join(" "));
      console.log(
        `  ${label}: ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU, ${(durationMs / 1000).toFixed(1)} s by the clock, ${Math.round(maxRSS / 1024)} MB`,
      );
    }
  } finally {
    rmSync(out, { recursive: true });
  }
}
