import { stringify } from "csv-stringify/sync";
import { isBlank, isGraded, type Results, waitsFor } from "#grader/model/results";
import { deductionsOf } from "./explanation.ts";
import { spreadsheetText } from "./plain-text.ts";

/** One row for each student, with the points lost on each rubric line. */
export function gradesCsv({ rubric, students }: Results): string {
  const ids = Object.keys(rubric.lines);
  const rows = students.map((grade) => [
    spreadsheetText(grade.id),
    spreadsheetText(grade.name ?? ""),
    grade.score,
    grade.open,
    waitsFor(grade).join(" "),
    grade.late ? "late" : "",
    grade.submittedAt ?? "",
    ...ids.map((id) => grade.lines.find((line) => line.id === id)?.deducted ?? 0),
    deductionsOf(grade).reduce((sum, { points }) => sum + points, 0),
    spreadsheetText(grade.problem?.message ?? ""),
    spreadsheetText(grade.download ?? ""),
    isGraded(grade) ? "" : isBlank(grade) ? "empty" : "unjudged",
  ]);
  const header = [
    "id",
    "name",
    "score",
    "open",
    "waiting",
    "late",
    "submitted",
    // The column `late` is the course site's own flag.
    ...ids.map((id) => (id === "late" ? "late-points" : id)),
    "ta-deductions",
    "problem",
    "download",
    "ungraded",
  ];
  const text = stringify([header, ...rows]);
  // Without the mark, Excel misreads accented names.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
