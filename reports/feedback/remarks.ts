import { diffArrays } from "diff";
import type { Evidence } from "#grader/model/evidence";
import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import type { SourceFile } from "#grader/model/submission";
import { type Card, headingOf, sortLines } from "../html/student/sort-lines.ts";
import { evidenceLines } from "../terminal/feedback.ts";
import { lossOf } from "./overview.ts";

const MAX_EVIDENCE = 50;
const MAX_CHANGED_LINES = 2000;

/** Something to tell a student, with its place in their own files if it has one. */
export interface Remark {
  file?: string;
  line?: number;
  text: string;
}

/** All that the student's page explains, as text. */
export function remarksFor(grade: Result, rubric: Rubric): Remark[] {
  const { lost, free, granted } = sortLines(grade, rubric);
  const inOwnFile = relocator(grade);
  const remark = (title: string, found: Evidence, lineId?: string, hint?: string): Remark => {
    const evidence = lineId === "compiles" ? found : inOwnFile(found);
    const body = [...evidenceLines(evidence), ...(hint ? [`Hint: ${hint}`] : [])];
    return {
      file: evidence.file,
      line: evidence.line,
      text: [title, ...body].join("\n").replaceAll("\n", "\n  "),
    };
  };
  const explained = (card: Card): Remark[] => {
    const [{ id, evidence }] = card.lines;
    const hint = card.lines.length === 1 ? rubric.lines[id]?.hint : undefined;
    const title =
      evidence.length > 1 ? lossOf(card, rubric).replace(/(\d)\)$/, "$1 in all)") : lossOf(card, rubric);
    return evidence
      .slice(0, MAX_EVIDENCE)
      .map((each, index) => remark(title, each, id, index === 0 ? hint : undefined));
  };
  return [
    ...[...lost, ...free].flatMap(explained),
    ...(grade.lineComments ?? []).map(({ file, line, text }) => {
      const place = line ? `${file}:${line}` : `a line of ${file} that has changed since`;
      return { file, line, text: `From a TA, on ${place}:\n${text}`.replaceAll("\n", "\n  ") };
    }),
    ...granted.map((card) => ({
      text: [`Passed by a TA: ${headingOf(card, rubric)}`, card.ruling?.reason].filter(Boolean).join(". "),
    })),
    ...repairRemarks(grade),
    ...[{ id: undefined, notes: grade.notes }, ...grade.lines].flatMap(({ id, notes }) =>
      notes.slice(0, MAX_EVIDENCE).map((note) => remark("A note, which costs nothing", note, id)),
    ),
  ];
}

/** The student's graded files, before any repair. */
export function ownFiles({ chosen, sources }: Result): SourceFile[] {
  return chosen ?? sources;
}

function repairRemarks(grade: Result): Remark[] {
  const { repair } = grade;
  const isOwn = (copy: SourceFile): boolean => ownFiles(grade).some(({ text }) => text === copy.text);
  if (!repair || repair.sources.every(isOwn)) return [];
  const who = repair.changes ? "the grader" : "a TA";
  const title = `The lines other than the build were judged on a copy that ${who} repaired.`;
  return [{ text: [title, ...(repair.changes ?? [])].join("\n  ") }];
}

/** Evidence points into the repaired copy, whose lines may have moved. */
function relocator(grade: Result): (evidence: Evidence) => Evidence {
  const numbers = new Map<string | undefined, number[]>();
  for (const copy of grade.repair?.sources ?? []) {
    const own = ownFiles(grade).find(({ name }) => name === copy.name);
    numbers.set(copy.name, own ? ownNumbers(own, copy) : []);
  }
  return (evidence) => {
    const own = numbers.get(evidence.file);
    return own && evidence.line ? { ...evidence, line: own[evidence.line - 1] } : evidence;
  };
}

/** For each line of the copy, its number in the student's file. A new line counts as the one that it stands before. */
function ownNumbers(own: SourceFile, copy: SourceFile): number[] {
  const linesOf = ({ text }: SourceFile): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());
  const changes = diffArrays(linesOf(own), linesOf(copy), { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  let [next, replaced] = [1, 0];
  return changes.flatMap(({ added, removed, count }) => {
    const first = added ? next - replaced : next;
    const last = added ? Math.max(first, next - 1) : Infinity;
    replaced = removed ? count : 0;
    if (!added) next += count;
    return removed ? [] : Array.from({ length: count }, (_, index) => Math.min(first + index, last));
  });
}
