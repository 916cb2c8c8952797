import { join } from "node:path";
import { isWaiting } from "#grader/model/results";
import { plainLine } from "#reports/plain-text";
import { SETTING_ADVICE, settingHints, stockNote } from "#reports/setting-hints";
import { changesBetween, commandFor, staleDecisions, unmatchedNotes } from "#reports/terminal/changes";
import { classTable } from "#reports/terminal/class-table";
import { paintFor } from "#reports/terminal/paint";
import type { Outcome } from "#workflows/grade-into";

/** What an instructor reads when a run ends. */
export function reportClass(outcome: Outcome, notes: string[], out: string): void {
  const { graded, regrade, fromCache, upheaval, kept } = outcome;
  const { students, rubric, sandbox } = graded;
  const paint = paintFor(process.stdout);
  const reused = fromCache > 0 ? ` (${fromCache} unchanged, and not built again)` : "";
  const warnings = [
    ...notes.map(plainLine),
    ...students.flatMap(({ id, added, download }) =>
      added
        ? plainLine(
            `${id}: --only added this work from ${download}. It counts until a class run names that download.`,
          )
        : [],
    ),
    ...settingHints(graded).map((hint) => plainLine(`${hint}. ${SETTING_ADVICE}`)),
    ...students.filter(stockNote).map((grade) => plainLine(`${grade.id} ${stockNote(grade)}.`)),
    ...staleDecisions(students),
    ...unmatchedNotes(graded, out),
    ...(upheaval ? [`This run ${upheaval}.`] : []),
    ...(kept
      ? [`The earlier results are kept. To put them back: ${commandFor("restore", out)} --number ${kept}`]
      : []),
    ...(sandbox === "limits" ? ["Graded with --sandbox limits: without namespaces."] : []),
  ];
  const next = students.some(isWaiting) ? `\nTo settle what waits: ${commandFor("review", out)}` : "";
  const sections = [
    paint("bold", plainLine(rubric.title)) + reused,
    classTable(graded, paint),
    regrade && changesBetween(regrade.before, regrade.after),
    warnings.length > 0 && paint("yellow", warnings.join("\n")),
    `Reports: ${join(out, "index.html")}${next}`,
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
}
