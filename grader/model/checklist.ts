/** One row of `grade doctor` or `grade selftest`. */
export interface Check {
  name: string;
  status: "ok" | "warning" | "failed" | "skipped";
  /** What was found or, if that is wrong, how to mend it. */
  says: string;
  detail?: string;
}

export function failuresIn(checks: Check[]): string[] {
  return checks.filter(({ status }) => status === "failed").map(({ name }) => name);
}
