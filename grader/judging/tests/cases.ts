import type { Check } from "../check.ts";
import {
  faultIn,
  type OutputFault,
  type Outputs,
  outputCheck,
  type Rules,
  statusNotes,
} from "./output-fault.ts";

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
