import { isCostly } from "../../sandbox/protocol.ts";
import { smallest } from "../smallest.ts";
import type { Model } from "./model.ts";
import {
  type Attempt,
  faultIn,
  type OutputFault,
  outputCheck,
  type Rules,
  statusNotes,
} from "./output-fault.ts";
import type { Case, Expected } from "./own-tests.ts";
import { runCases, type Subject } from "./run-cases.ts";

/** fast-check shrinks one part of an input at a time, so it takes many steps. */
const ROUNDS = 80;
/** The smallest inputs come first, and one failure decides the line. */
const FIRST_BATCH = 25;

/** The line `generate`. */
export const generateCheck = outputCheck({
  needs: ["attempts"],
  runs: true,
  *judge({ attempts }, rules) {
    yield* statusNotes(attempts);
    const failed = attempts.find((attempt) => faultIn(attempt, rules));
    if (failed) yield faultIn(failed, rules) as OutputFault;
  },
});

/** The runs up to the first failure. A forked run has another stack, so only a fresh one can fail. */
export async function runGenerated(subject: Subject, cases: Expected[], rules: Rules): Promise<Attempt[]> {
  const fails = (attempt: Attempt): boolean => faultIn(attempt, rules) !== undefined;
  const attempts: Attempt[] = [];
  for (const batch of [cases.slice(0, FIRST_BATCH), cases.slice(FIRST_BATCH)]) {
    const forked = await runCases(subject, batch);
    const at = forked.findIndex(fails);
    const isSettled = at < 0 || isCostly((forked[at] as Attempt).run);
    attempts.push(...(isSettled ? forked : forked.slice(0, at)));
    for (const again of isSettled ? [] : [batch.slice(at, at + 1), batch.slice(at + 1)])
      if (!attempts.some(fails)) attempts.push(...(await runCases(subject, again, { realExec: true })));
    if (attempts.some(fails)) break;
  }
  return attempts;
}

/** The same way of failing, on as small an input as can be found. */
export async function shrunk(
  fault: OutputFault,
  subject: Subject,
  model: Model,
  rules: Rules,
): Promise<OutputFault> {
  const failureOf = (found: OutputFault) => ({
    input: found.attempt.tried as Case,
    isCostly: isCostly(found.attempt.run),
    found,
  });
  const { found } = await smallest(failureOf(fault), {
    rounds: ROUNDS,
    smaller: (each: Case) => each.smaller?.() ?? [],
    async run(candidates) {
      const attempts = await runCases(subject, await model.answerable(candidates));
      const same = attempts.find((attempt) => faultIn(attempt, rules)?.way === fault.way);
      return {
        failure: same && failureOf(faultIn(same, rules) as OutputFault),
        wasCostly: attempts.some(({ run }) => isCostly(run)),
      };
    },
  });
  if (found === fault || isCostly(found.attempt.run)) return found;
  const [fresh] = await runCases(subject, [found.attempt.tried], { realExec: true });
  return (fresh && faultIn(fresh, rules)) ?? fault;
}
