import { plainLine, plainText } from "#reports/plain-text";
import { paintFor } from "#reports/terminal/paint";

/** One row of `grade doctor` or `grade selftest`. */
export interface Check {
  name: string;
  status: keyof typeof COLOURS;
  /** What was found or, if that is wrong, how to mend it. */
  says: string;
  detail?: string;
}

const COLOURS = { ok: "green", warning: "yellow", failed: "red", skipped: "dim" } as const;

export function printChecks(checks: Check[]): void {
  const paint = paintFor(process.stdout);
  for (const { name, status, says, detail } of checks) {
    console.log(`${paint(COLOURS[status], status.padEnd(7))}  ${plainLine(`${name}: ${says}`)}`);
    if (detail) console.log(`\n${plainText(detail.replace(/^(?=.)/gm, " ".repeat(9)))}\n`);
  }
}

export function failuresIn(checks: Check[]): string[] {
  return checks.filter(({ status }) => status === "failed").map(({ name }) => name);
}
