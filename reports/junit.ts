import type { GradedLine, Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { costOf, deductionsOf, explanationOf, remarksOf, scoreOf, titleOf } from "./explanation.ts";
import { visibleText } from "./plain-text.ts";

/** Tells a report of ours from someone else's file. */
export const JUNIT_MARK = "<!-- Written by maze-grader -->";

interface Case {
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message: string;
  text: string;
}

/** One suite for each student, and one test case for each rubric line. */
export function junitXml({ rubric, students }: Results): string {
  const suites = students.map((grade) => ({ grade, cases: casesOf(grade, rubric) }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    JUNIT_MARK,
    `<testsuites${attributes({ name: rubric.title, ...totalsOf(suites.flatMap(({ cases }) => cases)) })}>`,
    ...suites.flatMap(({ grade, cases }) => [
      `  <testsuite${attributes({ name: grade.id, ...totalsOf(cases) })}>`,
      `    <properties><property${attributes({ name: "score", value: grade.score })}/></properties>`,
      ...cases.map((each) => `    ${caseXml(each, grade)}`),
      `    <system-out>${escaped([`Score: ${scoreOf(grade, rubric)}`, ...remarksOf(grade)].join("\n"))}</system-out>`,
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function casesOf(grade: Result, rubric: Rubric): Case[] {
  return [
    ...grade.lines.map((line) => ({
      name: line.id,
      outcome: outcomeOf(line, grade),
      message: `${titleOf(line, rubric)} (${costOf(line)})`,
      text: explanationOf(line, grade, rubric),
    })),
    ...deductionsOf(grade).map(
      ({ points, reason }, index): Case => ({
        name: `ta-deduction-${index + 1}`,
        outcome: "failure",
        message: `A TA's deduction (-${points})`,
        text: reason,
      }),
    ),
  ];
}

function outcomeOf({ verdict, deducted, unmarked }: GradedLine, { problem }: Result): Case["outcome"] {
  if (unmarked) return "skipped";
  if (verdict === "review") return problem?.kind === "grader-fault" ? "error" : "failure";
  if (verdict === "skipped") return "skipped";
  return deducted > 0 ? "failure" : undefined;
}

function caseXml({ name, outcome, message, text }: Case, grade: Result): string {
  const start = `<testcase${attributes({ classname: grade.id, name })}`;
  if (outcome)
    return `${start}><${outcome}${attributes({ message })}>${escaped(text)}</${outcome}></testcase>`;
  return text ? `${start}><system-out>${escaped(text)}</system-out></testcase>` : `${start}/>`;
}

function totalsOf(cases: Case[]): Record<string, number> {
  const count = (outcome: Case["outcome"]): number => cases.filter((each) => each.outcome === outcome).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
  };
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value)).replaceAll("\n", "&#10;")}"`)
    .join("");
}

function escaped(text: string): string {
  // Jenkins and GitLab attach the file that [[ATTACHMENT|path]] names.
  return visibleText(text)
    .replaceAll("[[ATTACHMENT", "[\\[ATTACHMENT")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
