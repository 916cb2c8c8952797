import { quote } from "shlex";
import { type GradedLine, hasStale, type Result, type Results } from "#grader/model/results";
import { plainLine } from "../plain-text.ts";
import { unmatchedText } from "../unmatched.ts";

/** What a regrade changed: whose score, on which line, from what to what. */
export function changesBetween(before: Result[], after: Result[]): string {
  const [old, now] = [before, after].map((grades) => new Map(grades.map((grade) => [grade.id, grade])));
  const changes = [
    ...after.flatMap((grade) => changeOf(old?.get(grade.id), grade)),
    ...before
      .filter(({ id }) => !now?.has(id))
      .map(({ id, score }) => `${id}: no longer in the class (had ${score})`),
  ];
  if (changes.length === 0) return "No score changed since the last run.";
  return ["Changed since the last run:", ...changes.map((change) => `  ${plainLine(change)}`)].join("\n");
}

/** Students whose files changed after a TA had ruled on them. */
export function staleDecisions(grades: Result[]): string[] {
  return grades
    .filter(hasStale)
    .map(({ id }) =>
      plainLine(`${id}: the files changed after a TA's decision. They wait until it is confirmed or undone.`),
    );
}

/** Decisions that count for nobody, and how to move them. */
export function unmatchedNotes({ unmatched = [] }: Results, outDir: string): string[] {
  const move = commandFor("move", outDir);
  return [
    ...unmatched.map((each) => plainLine(unmatchedText(each))),
    ...(unmatched.some(({ likely }) => likely.length === 1)
      ? [`To move each to the student that it fits: ${move} --likely`]
      : []),
    ...(unmatched.some(({ kind }) => kind !== "assignment")
      ? [`To move them by hand: ${move} --from OLD --to NEW`]
      : []),
  ];
}

export function commandFor(name: string, outDir: string): string {
  return plainLine(`grade ${name}${outDir === "graded" ? "" : ` ${quote(outDir)}`}`);
}

function changeOf(old: Result | undefined, grade: Result): string[] {
  if (!old) return [`${grade.id}: new, ${grade.score}`];
  const lines = grade.lines.flatMap((line) => {
    const [was, is] = [old.lines.find(({ id }) => id === line.id), line].map(stateOf);
    return was === is ? [] : `${line.id} ${was} → ${is}`;
  });
  if (lines.length === 0 && old.score === grade.score) return [];
  return [
    `${grade.id}: ${old.score} → ${grade.score} (${lines.join(", ") || "the total or a TA's deduction"})`,
  ];
}

function stateOf(line: GradedLine | undefined): string {
  if (!line) return "absent";
  return line.deducted > 0 ? `${line.verdict} -${line.deducted}` : line.verdict;
}
