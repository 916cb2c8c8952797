import { join } from "node:path";
import { runCompiler, writeReadable } from "#grader/build/compiler";
import type { Toolchain } from "#grader/build/toolchain";
import { HostError } from "#grader/model/errors";
import type { Rubric } from "#grader/model/rubric";
import type { Box } from "#grader/sandbox/box";
import { runBatch } from "#grader/sandbox/run-batch";

/** Runs an empty program as a student's is run. */
export async function tryRunner(toolchain: Toolchain, { limits }: Rubric): Promise<void> {
  const preload = await toolchain.runner();
  await toolchain.sandbox.withBox(async (box) => {
    const path = await emptyProgram(box, [], "Install the compiler again.");
    const options = { stopAfter: 1, budgetMs: limits.submissionSeconds * 1000, looping: false };
    const [run] = (await runBatch(box, { path, preload }, [{}], options, limits)).runs;
    if (run && !run.limit && run.signal === 0 && run.exitCode === 0) return;
    const why = run?.limit
      ? `passes the ${run.limit} limit`
      : `fails: ${run?.errors || `signal ${run?.signal}`}`;
    throw new HostError(`an empty program ${why}. Check the rubric's limits, and those of ulimit -a.`);
  });
}

export function trySanitizers(toolchain: Toolchain): Promise<string> {
  return toolchain.sandbox.withBox(async (box) => {
    const advice = "Install the compiler's libasan and libubsan, which come with Debian's g++.";
    const path = await emptyProgram(box, ["-fsanitize=address,undefined"], advice);
    const { succeeded, stderr } = await box.execute({
      argv: [path],
      limits: ["--cpu=5"],
      access: "runs",
      temporaryMb: 1,
      wallSeconds: 300,
    });
    if (succeeded) return "AddressSanitizer and UBSan run";
    throw new HostError(
      `an empty program fails under them (${stderr.trim().split("\n")[0]}). Lift any ulimit -v, and run: sudo sysctl vm.mmap_rnd_bits=28`,
    );
  });
}

async function emptyProgram(box: Box, flags: string[], advice: string): Promise<string> {
  const folder = box.makeFolder("trial");
  writeReadable(folder, "empty.cpp", "int main() {}\n");
  const { succeeded, log } = await runCompiler(box, folder, [...flags, "empty.cpp", "-o", "empty"], 60);
  if (succeeded) return join(folder, "empty");
  throw new HostError(`an empty program does not build (${log.split("\n")[0]}). ${advice}`);
}
