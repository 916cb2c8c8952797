import { HostError } from "#grader/model/errors";
import type { Results } from "#grader/model/results";

/** The class is graded and written, but the run must not look like a clean one. */
export function refuseFaults({ students }: Results): void {
  const faults = students.filter(({ problem }) => problem?.kind === "grader-fault");
  const [first] = faults;
  if (!first) return;
  throw new HostError(
    `${faults.length} of ${students.length} could not be graded; run again. ${first.id}: ${first.problem?.message}`,
  );
}
