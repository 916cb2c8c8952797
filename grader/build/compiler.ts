import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Box } from "../sandbox/box.ts";
import { MB } from "../sandbox/protocol.ts";

export interface Compilation {
  succeeded: boolean;
  /** The compiler's messages, without any path of this run. */
  log: string;
  /** The changes that the compiler suggests, a line each. */
  fixIts?: string;
  cpuSeconds?: number;
  /** Set when the source kept the compiler busy until it was stopped. */
  passed?: "time" | "memory";
}

/** On Arm, plain `char` is unsigned and `a * b + c` is rounded once. With these, a program does as it does on x86. */
export const AS_ON_X86 = ["-fsigned-char", "-ffp-contract=off"];

const MEMORY_MB = 1536;
const FILE_MB = 256;
const TIMES = /^# \S+ (\d+\.\d\d) (\d+\.\d\d)\n/gm;
const FIX_IT = /^fix-it:.*\n/gm;
const KEPT_LOG = 64 * 1024;
/** What objects record in place of their folder, so that they can be used in another. */
const ANY_FOLDER = "/maze-grader-build";

/** Runs the compiler in a folder of the box. */
export async function runCompiler(
  box: Box,
  folder: string,
  args: string[],
  cpuSeconds: number,
): Promise<Compilation> {
  const reports = ["-time", "-fdiagnostics-parseable-fixits"];
  const { succeeded, stderr } = await box.execute({
    argv: [
      box.host.compiler,
      "-pipe",
      ...AS_ON_X86,
      ...reports,
      `-fdebug-prefix-map=${folder}=${ANY_FOLDER}`,
      ...args,
    ],
    limits: [`--cpu=${cpuSeconds}:${cpuSeconds + 1}`, `--as=${MEMORY_MB * MB}`, `--fsize=${FILE_MB * MB}`],
    access: { builds: folder },
    temporaryMb: 16,
    wallSeconds: cpuSeconds * 60,
  });
  const passed = /CPU time limit exceeded/.test(stderr)
    ? "time"
    : /virtual memory exhausted|out of memory allocating|File size limit exceeded/.test(stderr)
      ? "memory"
      : undefined;
  const said = stderr.replaceAll(`${folder}/`, "").replaceAll(`${ANY_FOLDER}/`, "");
  const log = said.replace(TIMES, "").replace(FIX_IT, "");
  const kept =
    log.length > KEPT_LOG ? `${log.slice(0, KEPT_LOG)}\n[cut after ${KEPT_LOG} characters]\n` : log;
  return {
    succeeded,
    log: kept,
    fixIts: said.match(FIX_IT)?.join(""),
    cpuSeconds: [...said.matchAll(TIMES)].reduce(
      (sum, [, user, system]) => sum + Number(user) + Number(system),
      0,
    ),
    passed: succeeded ? undefined : passed,
  };
}

/** Writes a file that the box's user can read whatever the umask. */
export function writeReadable(folder: string, name: string, bytes: Buffer | string): void {
  writeFileSync(join(folder, name), bytes);
  chmodSync(join(folder, name), 0o644);
}
