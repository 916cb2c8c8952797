import { isCostly } from "../../sandbox/protocol.ts";
import type { Check } from "../check.ts";
import {
  type Attempt,
  faultIn,
  type OutputFault,
  type Outputs,
  outputCheck,
  type Rules,
  statusNotes,
} from "./output-fault.ts";
import type { Expected } from "./own-tests.ts";
import { runCases, type Subject } from "./run-cases.ts";

const MOST_LISTED = 3;

/** The line `cases`. Where each case costs points, the failing ones are counted. */
export function casesCheck(chargesEach: boolean): Check<Outputs, Rules, OutputFault> {
  return outputCheck({
    needs: ["attempts", "count"],
    lists: chargesEach ? MOST_LISTED : undefined,
    runs: true,
    *judge({ attempts, count, cutShort }, rules) {
      const [first, ...others] = attempts.flatMap((attempt) => faultIn(attempt, rules) ?? []);
      yield* statusNotes(attempts);
      // A case that was never run can be neither charged nor passed.
      if (!first || (chargesEach && cutShort)) return;
      const tally = ` It fails ${others.length + 1} of the ${count} cases.`;
      yield { ...first, message: first.message + (count > 1 && attempts.length === count ? tally : "") };
      yield* others;
    },
  });
}

/** A case fails only if it does so both forked and started afresh. What lies on either stack is partly the runner's. */
export async function runConfirmed(
  subject: Subject,
  cases: Expected[],
  rules: Rules,
  runsAll: boolean,
): Promise<Attempt[]> {
  const forked = await runCases(subject, cases, { runsAll });
  const suspects = forked.filter((each) => faultIn(each, rules) && !isCostly(each.run));
  const fresh = await runCases(
    subject,
    suspects.map(({ tried }) => tried),
    { realExec: true, runsAll },
  );
  return forked.map((each) => fresh[suspects.indexOf(each)] ?? each);
}
