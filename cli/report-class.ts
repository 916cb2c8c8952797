import { join } from "node:path";
import { listed } from "#grader/intake/download";
import { isWaiting, type Results } from "#grader/model/results";
import { plainLine } from "#reports/plain-text";
import { SETTING_ADVICE, settingHints, stockNote } from "#reports/setting-hints";
import { changesBetween, commandFor, staleDecisions, unmatchedNotes } from "#reports/terminal/changes";
import { classTable } from "#reports/terminal/class-table";
import { paintFor } from "#reports/terminal/paint";
import type { Outcome } from "#workflows/grade-class";

/** What an instructor reads when a run ends. `graded` is the class, or with `--only` its one student. */
export function reportClass(outcome: Outcome, graded: Results, out: string): void {
  const { results, before, notes, fromCache, kept } = outcome;
  const { students, rubric, sandbox } = graded;
  const paint = paintFor(process.stdout);
  const reused = fromCache > 0 ? ` (${fromCache} unchanged, and not built again)` : "";
  const warnings = [
    ...[...notes, ...enrolmentNotes(outcome)].map(plainLine),
    ...settingHints(graded).map((hint) => plainLine(`${hint}. ${SETTING_ADVICE}`)),
    ...students.filter(stockNote).map((grade) => plainLine(`${grade.id} ${stockNote(grade)}.`)),
    ...staleDecisions(students),
    ...unmatchedNotes(graded, out),
    ...(kept
      ? [`The earlier results are kept. To put them back: ${commandFor("restore", out)} --number ${kept}`]
      : []),
    ...(sandbox === "limits" ? ["Graded with --sandbox limits: without namespaces."] : []),
  ];
  const next = students.some(isWaiting) ? `\nTo settle what waits: ${commandFor("review", out)}` : "";
  const sections = [
    paint("bold", plainLine(rubric.title)) + reused,
    classTable(graded, paint),
    before && changesBetween(before, results.students),
    warnings.length > 0 && paint("yellow", warnings.join("\n")),
    `Reports: ${join(out, "index.html")}${next}`,
  ];
  console.log(sections.filter(Boolean).join("\n\n"));
}

function enrolmentNotes({ enrolment: { members, displaced, stayed } }: Outcome): string[] {
  const replaced = new Set(displaced.map(([, { student }]) => student.id));
  const [newer, older] = [replaced, stayed].map((ids) =>
    listed(
      members.flatMap(({ student: { id }, upload }) => (ids.has(id) ? `${id} (${upload.download})` : [])),
    ),
  );
  return [
    newer && `Newer work counts for ${newer}.`,
    older &&
      `No newer work was found, so the work that counts stays: ${older}. To take other work for one, name its download with --only ID.`,
    ...members.map(
      ({ student, upload, namesakes }) =>
        namesakes &&
        `${student.id}: the headers in ${[upload, ...namesakes.map((each) => each.upload)].map(({ download }) => download).join(" and ")} name different people. If they are two, rename one's folder and name its download again.`,
    ),
  ].flatMap((note) => note || []);
}
