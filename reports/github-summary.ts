import type { Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { costOf, deductionsOf, explanationOf, isLost, remarksOf, scoreOf, titleOf } from "./explanation.ts";
import { plainLine, plainText } from "./plain-text.ts";

/** GitHub drops a step's whole summary past 1 MiB. */
export const SUMMARY_BYTES = 1024 * 1024;
const CUT_SHORT = "\nThe rest does not fit in a step summary. See the full report.\n";

/** Markdown for a step summary: the scores, then as many explanations as fit in `maxBytes`. */
export function githubSummary({ rubric, students }: Results, maxBytes: number = SUMMARY_BYTES): string {
  const pieces = [
    `## ${inline(rubric.title)}\n\n| Student | Score | Failed lines |\n|---|---|---|\n`,
    ...students.map((grade) => rowOf(grade, rubric)),
    ...students.flatMap((grade) => sectionOf(grade, rubric)),
  ];
  let room = maxBytes - CUT_SHORT.length;
  const fitting = pieces.findIndex((piece) => {
    room -= Buffer.byteLength(piece);
    return room < 0;
  });
  if (fitting === -1) return `${pieces.join("")}\n`;
  return fitting === 0 ? "" : pieces.slice(0, fitting).join("") + CUT_SHORT;
}

function rowOf(grade: Result, rubric: Rubric): string {
  const failed = grade.lines.filter(({ verdict }) => verdict === "fail").map(({ id }) => id);
  return `| ${inline(grade.id)} | ${scoreOf(grade, rubric)} | ${failed.join(", ")} |\n`;
}

function sectionOf(grade: Result, rubric: Rubric): string[] {
  const lines = grade.lines.filter((line) => isLost(line) && !(grade.problem && line.verdict === "review"));
  const remarks = remarksOf(grade);
  const pieces = [
    ...(remarks.length > 0 ? [`\n${fenced(remarks.join("\n"))}`] : []),
    ...lines.map((line) =>
      folded(`${titleOf(line, rubric)} (${costOf(line)})`, explanationOf(line, grade, rubric)),
    ),
    ...deductionsOf(grade).map(({ points, reason }) => folded(`A TA's deduction (-${points})`, reason)),
  ];
  return pieces.map((piece, index) => (index === 0 ? `\n### ${inline(grade.id)}\n${piece}` : piece));
}

function folded(title: string, text: string): string {
  return `\n<details><summary>${inline(title)}</summary>\n\n${fenced(text)}\n</details>\n`;
}

/** A character reference is plain text both in Markdown and in HTML. */
function inline(text: string): string {
  return plainLine(text).replace(/[!"#$&*:<>@[\\\]_`|~]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${plainText(text)}\n${fence}\n`;
}
