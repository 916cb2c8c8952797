import { HostError } from "../model/errors.ts";
import type { Limits } from "../model/rubric.ts";
import type { Box } from "./box.ts";
import { diskBytesOf } from "./input.ts";
import { type Batch, type BatchOptions, decodeBatch, encodeBatch, type Job, MB } from "./protocol.ts";
import { isRoot } from "./reach.ts";

export interface Executable {
  path: string;
  /** The runner, for a program that was not linked with it. */
  preload?: string;
}

const SANITIZER_OPTIONS = [
  // Releasing memory at intervals would look at the program's clock, and so move it.
  "ASAN_OPTIONS=verify_asan_link_order=0:leak_check_at_exit=0:handle_abort=0:allocator_may_return_null=1:print_legend=0:print_summary=0:symbolize=0:allocator_release_to_os_interval_ms=-1",
  "UBSAN_OPTIONS=print_stacktrace=1:symbolize=0",
  // A pointer left behind on the stack would hide a leak.
  "LSAN_OPTIONS=use_stacks=0:use_registers=0",
];

/** Starts the program once, and runs a copy of it on each job. */
export async function runBatch(
  box: Box,
  program: Executable,
  jobs: Job[],
  options: BatchOptions & { budgetMs: number; looping: boolean },
  limits: Limits,
): Promise<Batch> {
  // An ordinary user's own processes count against the kernel's limit unless a namespace hides them.
  const kernelProcesses = isRoot() || box.host.bubblewrap ? limits.processes + 16 : 4096;
  // The files that a program is given are not counted against it.
  const diskBytes = limits.diskMb * MB + jobs.reduce((most, job) => Math.max(most, diskBytesOf(job)), 0);
  const { stdout, stderr } = await box.execute({
    argv: [program.path],
    environment: [
      ...["GRADER_ROLE=runner", "LD_BIND_NOW=1"],
      ...(program.preload ? [`LD_PRELOAD=${program.preload}`] : []),
      ...(options.sanitized ? SANITIZER_OPTIONS : []),
    ],
    // Sanitizers make every stack frame several times larger.
    limits: [`--stack=${limits.stackMb * MB * (options.sanitized ? 8 : 1)}`],
    access: "runs",
    temporaryMb: Math.ceil(diskBytes / MB) + 1,
    input: encodeBatch(jobs, { ...options, kernelProcesses, diskBytes }, limits),
    wallSeconds: limits.submissionSeconds * 60,
  });
  const batch = decodeBatch(stdout, jobs.length, options.wholeOutput);
  if (!batch)
    throw new HostError(`The runner stopped early: ${stderr.trim().split("\n")[0] || "it gave no reason"}`);
  if (batch.runs.some((run) => run?.limit === "wall-clock")) {
    throw new HostError("The program got no processor time; grade again when the host is less busy.");
  }
  return batch;
}
