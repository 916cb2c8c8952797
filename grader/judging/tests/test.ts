import type { Compilation } from "../../build/compiler.ts";
import { diagnosticsIn } from "../../build/diagnostics.ts";
import type { Fault } from "../../model/finding.ts";
import type { Limits } from "../../model/rubric.ts";
import { explainCrash } from "../../sandbox/explain.ts";
import { crashed, type Run } from "../../sandbox/protocol.ts";
import { checksOf, Doubt } from "../check.ts";
import type { Basics } from "../judge.ts";
import { clipped, quoted } from "./shown.ts";

/** What became of one test program. */
export interface Tested extends Basics {
  made: Compilation;
  /** All of the student's files compile, so that a test that does not build says something about them. */
  compiles: boolean;
  /** A header that the test needs and the course lacks. */
  lacking: string | undefined;
  run: Run | undefined;
}

/** The line `test`. */
export const testCheck = checksOf<Tested, Limits>()({
  needs: ["made", "compiles", "lacking", "run"],
  runs: true,
  *judge({ made, compiles, lacking, run }, limits) {
    const fault = made.succeeded ? run && faultOf(run, limits) : unbuilt(made);
    if (lacking) yield new Doubt(`The test includes ${lacking}, which was not found.`);
    else if (!made.succeeded && !compiles)
      yield new Doubt("The code does not compile, so this test could not be built.");
    else if (fault) yield fault;
  },
});

function unbuilt({ log, passed }: Compilation): Fault {
  const missing = /undefined reference to [`'](.*)'/.exec(log)?.[1];
  const error = diagnosticsIn(log).find(({ severity }) => severity === "error")?.message;
  const why = passed
    ? "they keep the compiler busy"
    : missing
      ? `${missing} is not defined`
      : (error ?? "it does not link");
  return {
    mistake: `does not build: ${why}`,
    message: `The test does not build with these files: ${why}.`,
    log: clipped(log),
  };
}

function faultOf(run: Run, limits: Limits): Fault | undefined {
  const returned = run.trace.toString();
  if (returned === "0" && !crashed(run)) return undefined;
  const log = (run.output + run.errors).replace(/^(\S*\/)?program-\d+/gm, "program");
  const { mistake, did } = crashed(run)
    ? explainCrash(run, limits)
    : returned === ""
      ? { mistake: "exits", did: `was ended by a call of exit(${run.exitCode}), before its main returned` }
      : { mistake: "fails", did: `failed: its main returned ${returned}` };
  const first = /^.*\b(fail|error).*$/im.exec(log)?.[0] ?? log;
  return {
    mistake:
      log === "" || run.limit ? mistake : `${mistake}: ${quoted(first.replace(/^program: /, ""), log)}`,
    message: `The test ${did}.`,
    log: clipped(log) || undefined,
  };
}
