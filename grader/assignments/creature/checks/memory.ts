import type { Note } from "#grader/model/finding";
import { nameOf } from "#reference/grid";
import { Doubt } from "../../../judging/check.ts";
import { chargedReport, reportsIn, sanitizerDoubt } from "../../shared/sanitizer-report.ts";
import { reproduction } from "../evidence/reproduce.ts";
import { unsetEvidence } from "../evidence/unset-evidence.ts";
import { fellOff } from "../observe/sanitized.ts";
import { solvable } from "../observe/searches.ts";
import type { Attempt } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { anyDoubt, firstFault } from "./first-fault.ts";

export const memory = check({
  needs: ["searches", "sanitized", "unset", "loads", "setup"],
  runs: true,
  *judge({ searches, sanitized, unset, loads, setup }) {
    // Falling off the end of a function that returns a string corrupts memory. The path lines pay for that.
    const attempts = sanitized.solvable.filter(
      (each) => !fellOff(each).some(({ returns }) => returns.base === "string"),
    );
    // A fault while the file is read is Maze's own; a later one may only follow from a misreading.
    const loading = attempts.find((each) => each.loaded === undefined && badAccess(each));
    if (loading) return yield { ...(badAccess(loading) as Found), recheck: undefined };
    yield* firstFault(attempts, loads, badAccess);
    if (unset)
      yield* firstFault([unset.withZero], loads, () => ({
        ...unsetEvidence(unset),
        kind: "unset variable",
        mistake: "unset variable",
      }));
    const doubt = sanitizerDoubt(attempts);
    if (doubt) yield doubt;
    else if (!sanitized.solvable.some(({ done }) => done !== undefined) && !attempts.some(badAccess)) {
      const message = "The search finished on no maze, so its use of memory could not be checked.";
      const hasReturned = attempts.length > 0 && solvable(searches).some(({ path }) => path !== undefined);
      const kind = "never finishes";
      yield anyDoubt(loads, setup) ?? (hasReturned ? new Doubt(message) : { kind, mistake: kind, message });
    }
    const [note] = sanitized.solvable.flatMap((attempt) => oddityIn(attempt) ?? []);
    if (note) yield { note: { ...note, strict: "undefined-behaviour" } };
  },
});

function badAccess(attempt: Attempt): Found | undefined {
  const report = chargedReport(attempt.run);
  if (!report) return undefined;
  const message = `Starting from ${nameOf(attempt.maze.start)}, the program ${report.did}.`;
  return { mistake: report.mistake, message, log: report.headline, attempt, recheck: badAccess };
}

/** Undefined behaviour that is no invalid access. */
function oddityIn(attempt: Attempt): Note | undefined {
  const from = `Starting from ${nameOf(attempt.maze.start)},`;
  const [fallen] = fellOff(attempt);
  if (fallen) {
    const message = `${from} ${fallen.name} reached its end without returning a value, which C++ leaves undefined.`;
    return { message, file: fallen.place.file, line: fallen.body.endLine };
  }
  const report = reportsIn(attempt.run.errors).find(({ isCharged }) => !isCharged);
  if (!report) return undefined;
  const [, file, line] = /^(.*?):(\d+):/.exec(report.headline) ?? [];
  const place = attempt.setup.parts.sources.some(({ name }) => name === file) && { file, line: Number(line) };
  return {
    ...reproduction(attempt),
    ...place,
    message: `${from} the program ${report.did}.`,
    log: report.headline,
  };
}
