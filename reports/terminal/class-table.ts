import { hasStale, isBlank, isGraded, isWaiting, type Result, type Results } from "#grader/model/results";
import { costOf, deductionsOf } from "../explanation.ts";
import { plainLine } from "../plain-text.ts";
import type { Paint } from "./paint.ts";

const MAX_NAME = 40;
const MAX_LISTED = 4;

/** The closing table: each student's score and what they lost. */
export function classTable({ students, rubric }: Results, paint: Paint): string {
  const names = students.map(({ id }) => plainLine(id));
  const width = Math.min(MAX_NAME, Math.max("Student".length, ...names.map((name) => name.length)));
  const rows = students.map((grade, index) => {
    const colour = isWaiting(grade) ? "yellow" : grade.score === rubric.total ? "green" : "bold";
    const score = paint(colour, String(grade.score).padStart(5));
    return `${names[index]?.padEnd(width)}  ${score}  ${plainLine(lossesOf(grade))}`.trimEnd();
  });
  return [paint("bold", `${"Student".padEnd(width)}  Score  Lost`), ...rows, "", summaryOf(students)].join(
    "\n",
  );
}

function lossesOf(grade: Result): string {
  const late = grade.late ? "(late) " : "";
  if (grade.problem && !grade.chosen && grade.lines.every((line) => line.verdict === "review")) {
    return `${late}waits for a TA: ${grade.problem.message.slice(0, 200)}`;
  }
  if (isBlank(grade)) return late + (grade.lines[0]?.evidence[0]?.message ?? "");
  const lost = [
    ...grade.lines
      .filter((line) => line.verdict !== "review" && line.deducted !== 0)
      .map((line) => `${line.id} ${costOf(line)}`),
    ...deductionsOf(grade).map(({ points }) => `a TA's deduction -${points}`),
  ];
  const waiting = grade.lines
    .filter((line) => line.verdict === "review" && !line.unmarked)
    .map((line) => line.id);
  const unmarked = grade.lines.filter((line) => line.unmarked).map((line) => line.id);
  const which = waiting.length > MAX_LISTED ? `${waiting.length} lines` : waiting.join(", ");
  const waits = waiting.length > 0 ? [`waits for a TA: ${which} (up to +${grade.open})`] : [];
  if (unmarked.length > 0) waits.push(`not yet marked: ${unmarked.join(", ")}`);
  if (hasStale(grade)) waits.push("waits for a TA: the files changed");
  if (grade.unclaimed) waits.push("waits for a TA: decisions to move");
  return late + [...lost, ...waits].join(", ");
}

function summaryOf(students: Result[]): string {
  const graded = students.filter(isGraded);
  const mean = graded.reduce((sum, { score }) => sum + score, 0) / graded.length;
  const of = graded.length < students.length ? ` of the ${graded.length} graded` : "";
  const average = graded.length > 0 ? `mean ${Number(mean.toFixed(1))}${of}` : "none graded";
  const waiting = students.filter(isWaiting).length;
  const waits = waiting > 0 ? `; ${waiting} waiting for a TA` : "";
  return `${students.length} ${students.length === 1 ? "student" : "students"}, ${average}${waits}.`;
}
