import { join } from "node:path";
import { isWaiting } from "#grader/model/grade";
import type { Outcome } from "#grader/workflows/grade-into";
import { plainLine } from "#reports/plain-text";
import { changesBetween, staleDecisions } from "#reports/terminal/changes";
import { classTable } from "#reports/terminal/class-table";
import { paintFor } from "#reports/terminal/paint";

/** What an instructor reads when a run ends. */
export function reportClass({ graded, regrade, fromCache }: Outcome, notes: string[], out: string): void {
  const { students, rubric, sandbox } = graded;
  const paint = paintFor(process.stdout);
  const reused = fromCache > 0 ? ` (${fromCache} unchanged, and not built again)` : "";
  const warnings = [
    ...notes.map(plainLine),
    ...staleDecisions(students),
    ...(sandbox === "limits" ? ["Graded with --sandbox limits: without namespaces."] : []),
  ];
  const next = students.some(isWaiting)
    ? `\nTo settle what waits: grade review${out === "graded" ? "" : ` ${out}`}`
    : "";
  const sections = [
    paint("bold", plainLine(rubric.title)) + reused,
    classTable(graded, paint),
    regrade && changesBetween(regrade.before, regrade.after),
    warnings.length > 0 && paint("yellow", warnings.join("\n")),
    `Reports: ${join(out, "index.html")}${next}`,
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
}
