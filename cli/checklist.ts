import type { Check } from "#grader/model/checklist";
import { plainLine, plainText } from "#reports/plain-text";
import { paintFor } from "#reports/terminal/paint";

const COLOURS = { ok: "green", warning: "yellow", failed: "red", skipped: "dim" } as const;

export function printChecks(checks: Check[]): void {
  const paint = paintFor(process.stdout);
  for (const { name, status, says, detail } of checks) {
    console.log(`${paint(COLOURS[status], status.padEnd(7))}  ${plainLine(`${name}: ${says}`)}`);
    if (detail) console.log(`\n${plainText(detail.replace(/^(?=.)/gm, " ".repeat(9)))}\n`);
  }
}
