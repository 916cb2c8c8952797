import type { Evidence } from "#grader/model/evidence";
import type { GradedLine, Result, Results } from "#grader/model/results";
import type { SourceFile } from "#grader/model/submission";
import { costOf, deductionsOf, evidenceText, explanationOf, isLost, titleOf } from "./explanation.ts";
import { plainText } from "./plain-text.ts";

/** Gives a graded file's path in the repository, if it has one. */
export type Locate = (grade: Result, source: SourceFile) => string | undefined;

type Properties = Record<string, string | number | undefined>;

const MAX_PER_LINE = 3;

/** Workflow commands, one a line. A student's costliest lines come first, since a step shows only ten. */
export function githubAnnotations({ rubric, students }: Results, locate: Locate): string[] {
  return students.flatMap((grade) => {
    const who = students.length > 1 ? `${grade.id}: ` : "";
    // A problem puts every line in review for the one reason.
    const lines = grade.lines.filter((line) => isLost(line) && !(grade.problem && line.verdict === "review"));
    const isHeldUp = grade.lines.some((line) => line.verdict === "review");
    const ofLine = (line: GradedLine): string[] => {
      const title = `${who}${titleOf(line, rubric)} (${costOf(line)})`;
      if (line.unmarked) return [command("notice", { title }, explanationOf(line, grade, rubric))];
      const level = line.verdict === "review" ? "warning" : line.deducted > 0 ? "error" : "notice";
      const evidence =
        line.evidence.length > 0 ? line.evidence : [{ message: explanationOf(line, grade, rubric) }];
      return evidence
        .slice(0, MAX_PER_LINE)
        .map((each) => command(level, { ...placeOf(each, line, grade, locate), title }, evidenceText(each)));
    };
    return [
      ...(grade.problem && isHeldUp
        ? [command("warning", { title: `${who}Waits for a TA` }, grade.problem.message)]
        : []),
      ...lines.toSorted((a, b) => b.deducted - a.deducted).flatMap(ofLine),
      ...deductionsOf(grade).map(({ points, reason }) =>
        command("error", { title: `${who}A TA's deduction (-${points})` }, reason),
      ),
    ];
  });
}

function placeOf(evidence: Evidence, { id }: GradedLine, grade: Result, locate: Locate): Properties {
  const named = (sources: SourceFile[] = []): SourceFile | undefined =>
    sources.find(({ name }) => name === evidence.file);
  const own = named(grade.sources);
  const judged = (id === "compiles" ? undefined : named(grade.repair?.sources)) ?? own;
  const file = judged && locate(grade, own ?? judged);
  if (!file) return {};
  // Line numbers in a repaired copy hold only if the repair added or removed no lines.
  const isShifted = own && own.text.split("\n").length !== judged.text.split("\n").length;
  return { file, line: isShifted ? undefined : evidence.line };
}

function command(level: string, properties: Properties, message: string): string {
  const written = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${written.join(",")}::${escaped(message)}`;
}

function escaped(text: string): string {
  return plainText(text).replace(/[%\n]/g, encodeURIComponent);
}
