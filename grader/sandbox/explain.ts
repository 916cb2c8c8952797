import { constants } from "node:os";
import type { Note } from "../model/finding.ts";
import type { Limits } from "../model/rubric.ts";
import type { Limit, Run } from "./protocol.ts";

export interface Explanation {
  mistake: string;
  /** Goes on from "The program". */
  did: string;
}

const SIGNALS: Record<string, Explanation> = {
  SIGSEGV: {
    mistake: "segmentation fault",
    did: "crashed with a segmentation fault: it used memory that is not its own",
  },
  SIGBUS: { mistake: "bus error", did: "crashed with a bus error: it used memory that is not its own" },
  SIGFPE: { mistake: "divides by zero", did: "crashed on a division by zero" },
  SIGILL: {
    mistake: "illegal instruction",
    did: "crashed on an illegal instruction, as when a function ends without the value it must return",
  },
  SIGTRAP: { mistake: "hits a breakpoint", did: "stopped at a debugger's breakpoint" },
  SIGPIPE: { mistake: "writes to a closed pipe", did: "was ended for writing to a closed pipe" },
  SIGALRM: { mistake: "its alarm goes off", did: "was ended by an alarm that it had set" },
};

/** From g++ 15, a build without optimisation has these checks, in the style of an assert. */
const LIBRARY_CHECK = /\/include\/c\+\+\/.*Assertion '(.{1,80})' failed/;

/** Says in plain words how a run came to a bad end. */
export function explainCrash(run: Run, limits: Limits): Explanation {
  if (run.askedForInput && run.limit && ["cpu", "output", "sleep"].includes(run.limit)) {
    return {
      mistake: "waits for input",
      did: "kept waiting for input, but only Enter is pressed when it is graded",
    };
  }
  if (run.limit) return explainLimit(run.limit, limits);
  const signal =
    Object.entries(constants.signals).find(([, number]) => number === run.signal)?.[0] ?? "a signal";
  if (signal !== "SIGABRT")
    return SIGNALS[signal] ?? { mistake: "ended by a signal", did: `was ended by ${signal}` };
  const thrown = /throwing an instance of '(.{1,80})'/.exec(run.errors)?.[1];
  if (thrown) return { mistake: "uncaught exception", did: `stopped with the exception ${thrown}` };
  const condition = LIBRARY_CHECK.exec(run.errors)?.[1];
  if (condition) {
    return {
      mistake: "fails the library's own check",
      did: `was stopped by the C++ library's own check (${condition}), as when an index is past the end or a container is empty`,
    };
  }
  if (/Assertion .* failed/.test(run.errors))
    return { mistake: "failed assert", did: "stopped at a failed assert" };
  return { mistake: "aborts", did: "aborted" };
}

function explainLimit(limit: Limit, limits: Limits): Explanation {
  const explanations: Record<Limit, [mistake: string, did: string]> = {
    cpu: ["endless loop", `was still busy after ${limits.cpuSeconds} s of CPU time, as in an endless loop`],
    sleep: ["sleeps", `sleeps for more than ${limits.sleepSeconds} s`],
    blocked: ["waits for ever", "went to sleep, waiting for something that never comes"],
    output: ["endless output", `kept printing, past the ${limits.outputMb} MB of output allowed`],
    disk: [
      "fills the disk",
      `kept writing files, past the ${limits.outputMb} MB a file and ${limits.diskMb} MB of disk allowed`,
    ],
    memory: ["eats memory", `asked for more than the ${limits.memoryMb} MB of memory allowed`],
    stack: ["endless recursion", `overflowed its ${limits.stackMb} MB stack, as in endless recursion`],
    processes: ["forks", `kept forking, past the ${limits.processes} processes allowed`],
    "wall-clock": ["slow host", "got no processor time"],
  };
  const [mistake, did] = explanations[limit];
  return { mistake, did };
}

/** Oddities that cost nothing, each told once. */
export function oddities(runs: Run[]): Note[] {
  const messages = runs.flatMap((run) => [
    run.askedForInput &&
      "The program waits for a key. Enter is pressed for it when it is graded, so it went on at once.",
    run.leftProcesses &&
      !run.limit &&
      "The program left a child process running when it ended. The grader ended it.",
    !run.limit && /[\0\uFFFD]/.test(run.output) && "The program's output holds bytes that are not text.",
    ...run.opened
      .filter(({ path }) => /^\/|(^|\/)\.\.\//.test(path))
      .map(
        ({ path, writes }) =>
          `The program tried to ${writes ? "write" : "read"} ${path}, which is outside the submission.`,
      ),
  ]);
  return [...new Set(messages.filter((message) => message !== false))]
    .slice(0, 10)
    .map((message) => ({ message }));
}
