import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Decision } from "#grader/model/decision";
import type { Frame } from "#grader/model/evidence";
import type { Examination } from "#grader/model/examination";
import { type Finding, type Findings, fail, forLines, pass, toMark } from "#grader/model/finding";
import type { Result, Results } from "#grader/model/results";
import { Rubric } from "#grader/model/rubric";
import type { SourceFile, Submission } from "#grader/model/submission";
import { packageFile } from "#grader/package-files";
import { fingerprintOf } from "#grader/scoring/fingerprint";
import { resultOf } from "#grader/scoring/result";
import { workOf } from "#grader/scoring/work";
import { fromVersion1 } from "#grader/store/migrate-findings";

// Made-up findings under the real rubric and scoring, for tests that need no compiler.

export const rubric: Rubric = Rubric.parse(
  parse(readFileSync(packageFile("rubrics", "findexit.yaml"), "utf8")),
);

export function file(name: string, text: string): SourceFile {
  return { name, path: name, text };
}

const sources = [file("maze.cpp", '#include "maze.h"\n/* two\n   lines */\nint steps = 0;\n')];

export function gradeOf(
  id: string,
  findings: Findings = {},
  more: { submission?: Partial<Submission>; examination?: Partial<Examination>; decisions?: Decision[] } = {},
): Result {
  const all = { ...forLines(Object.keys(rubric.lines), pass()), ...findings };
  return resultOf(
    { student: { id }, sources, ignored: [], ...more.submission },
    rubric,
    more.decisions ?? [],
    () => ({
      findings: all,
      mazesRun: 1650,
      notes: [],
      ...more.examination,
    }),
  );
}

/** The record of a class that has these results before any decision. */
export function recordOf(results: Results) {
  return { ...fromVersion1(results), ...(results.students.length < 2 && { named: { downloads: [] } }) };
}

export function workIn(grade: Result) {
  return workOf(recordOf(resultsOf(grade)).students[0]);
}

export function examinationIn(grade: Result): Examination {
  return Object.values(recordOf(resultsOf(grade)).students[0].examinations).at(-1);
}

/** The same findings under another rubric or other decisions. */
export function rescore(grade: Result, under: Rubric, decisions: Decision[]): Result {
  return resultOf(workIn(grade), under, decisions, (key) => (key === "" ? examinationIn(grade) : undefined));
}

const items = {
  indent: { text: "No indentation", points: 2 },
  names: { text: "Names say nothing", points: 9 },
  tests: { text: "Tests of their own", points: -3 },
};

export const markingRubric: Rubric = {
  ...rubric,
  lines: { ...rubric.lines, style: { title: "Style", hint: "", points: 10, by: "ta", items } },
};

/** A grade under `markingRubric`, with `style` yet to be marked. */
export function toMarkOf(...args: Parameters<typeof gradeOf>): Result {
  const grade = gradeOf(...args);
  const { findings, ...rest } = examinationIn(grade);
  return resultOf(workIn(grade), markingRubric, [], () => ({
    ...rest,
    findings: { ...findings, style: toMark() },
  }));
}

export function resultsOf(...students: Result[]): Results {
  const tools = { grader: "0.1.0", compiler: "g++ 12.2.0", sandbox: "bubblewrap" } as const;
  return { version: 1, assignment: "findexit", ...tools, rubric, mazes: [], students };
}

/** The common fields of a decision about the default files. */
export function signed(id: string, minute = 0): Pick<Decision, "id" | "by" | "at" | "fingerprint"> {
  const fingerprint = fingerprintOf({ student: { id: "any" }, sources, ignored: [] });
  return { id, by: "first-ta", at: new Date(Date.UTC(2026, 0, 1, 9, minute)).toISOString(), fingerprint };
}

function enter(row: number, col: number): Frame {
  return { at: { row, col }, says: `Enters ${row},${col}.`, marks: [{ row, col, symbol: "*" }] };
}

export const wrongOrder: Finding = fail({
  mistake: "went S, E, N, W",
  message: "Went south before east from 1,1.",
  maze: "2 2\nOO\nOX\n",
  reproduce: "make && ./proj5",
  file: "maze.cpp",
  line: 4,
  replay: {
    rows: ["XXXX", "XOOX", "XOXX", "XXXX"],
    expected: [enter(1, 1), enter(1, 2), enter(2, 1)],
    actual: [enter(1, 1), enter(2, 1)],
    partsAt: 1,
  },
});
