import type { Fault } from "../model/finding.ts";
import { type Check, Doubt, type Observed } from "./check.ts";

/**
 * Wraps the checks of one piece of work, such as the search. Where `stubIn` finds that work undone, they all
 * fail with its fault, even those that doing nothing would pass. `needs` is what `stubIn` cannot do without.
 */
export function unlessStub<Observations, Edition, Found extends Fault, Needs extends keyof Observations>(
  needs: readonly Needs[],
  stubIn: (
    observations: Pick<Observations, Needs> & Omit<Observed<Observations>, Needs>,
    edition: Edition,
  ) => Found | undefined,
): (check: Check<Observations, Edition, Found>) => Check<Observations, Edition, Found> {
  return (check) => ({
    ...check,
    needs,
    runs: true,
    judge(observations, edition) {
      const stub = stubIn(observations as Parameters<typeof stubIn>[0], edition);
      if (stub) return [stub];
      const missing = check.needs.map((need) => observations[need]).find((each) => each instanceof Doubt);
      return missing ? [missing as Doubt] : check.judge(observations, edition);
    },
  });
}
