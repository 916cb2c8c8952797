import { copyKey } from "../model/copy.ts";
import { type DecisionOf, ofKind } from "../model/decision.ts";
import { type Finding, type Findings, review } from "../model/finding.ts";
import type { Work } from "../model/handed-in.ts";
import { type Grade, type GradedLine, isBlank } from "../model/results.ts";
import type { Rubric, RubricLine } from "../model/rubric.ts";
import { lateness } from "./due.ts";
import { lineCommentsOf } from "./line-comments.ts";
import { marked } from "./marked.ts";
import type { Weighed } from "./weigh.ts";

type Ruling = DecisionOf<"verdict">;

/** Turns the findings on the copy that the decisions name into points. It is pure, so it needs no compiler. */
export function score(work: Work, findings: Findings, rubric: Rubric, { held, copy }: Weighed): Grade {
  const counting = held.flatMap(({ decision, aside }) => (aside ? [] : decision));
  const rulings = new Map(ofKind("verdict", counting).map((each) => [each.line, each]));
  const marks = new Map(ofKind("mark", counting).map((each) => [each.line, each]));
  const extra = ofKind("deduction", counting).reduce((sum, { points }) => sum + points, 0);
  const lines = Object.entries(rubric.lines).map(([id, line]) => {
    // Where there was no work, every line has failed already.
    const found = line.due && findings[id]?.verdict !== "fail" ? lateness(work, line) : findings[id];
    const finding = found ?? review("The grader has no finding for this line.");
    const graded = gradeLine(id, line, withStrictness(finding, rubric), rulings.get(id));
    return line.by === "ta" ? marked(graded, line, marks.get(id)) : graded;
  });
  const capOf = (line: GradedLine): number | undefined =>
    line.decision && rulings.get(line.id)?.points !== undefined ? undefined : rubric.lines[line.id]?.cap;
  // Doing nothing earns nothing, even under a rubric whose lines add up to less than its total.
  const start = isBlank({ lines }) ? 0 : rubric.total;
  const totalOf = (some: GradedLine[]): ReturnType<typeof total> => total(some, start, extra, capOf, rubric);
  const now = totalOf(lines);
  const best = totalOf(lines.filter((line) => line.verdict !== "review"));
  const once = totalOf(lines.filter((line) => !line.unmarked));
  return {
    score: now.score,
    open: rounded(best.score - now.score),
    unmarked: rounded(once.score - now.score) || undefined,
    lines: now.lines,
    decisions: held,
    lineComments: lineCommentsOf(counting, work, copy.chosen),
    chosen: copy.chosen,
    judged: copyKey(copy) || undefined,
  };
}

function withStrictness(finding: Finding, rubric: Rubric): Finding {
  const charged = finding.notes.filter((note) => note.strict && rubric.strict[note.strict]);
  if (finding.verdict !== "pass" || charged.length === 0) return finding;
  return {
    verdict: "fail",
    count: charged.length,
    mistake: `strict setting ${charged[0]?.strict}`,
    evidence: charged.map(({ strict: _, ...evidence }) => evidence),
    notes: finding.notes.filter((note) => !charged.includes(note)),
  };
}

function gradeLine(id: string, line: RubricLine, finding: Finding, ruling?: Ruling): GradedLine {
  const verdict = ruling?.verdict ?? finding.verdict;
  // A TA who fails a line that the grader passed has seen one wrong item, not all of them.
  const count = finding.verdict === "pass" ? 1 : finding.count;
  const full =
    line.upTo === undefined
      ? line.points
      : Math.min(line.upTo, count === undefined ? line.upTo : count * line.points);
  const { mistake, evidence, notes } = finding;
  return {
    id,
    verdict,
    deducted: isLost(verdict) ? rounded(ruling?.points ?? full) : 0,
    decision: ruling?.id,
    found: finding.verdict,
    count: finding.count,
    mistake,
    evidence,
    notes,
  };
}

/** A line with a cap also takes whatever the other lines leave above that cap. `extra` and lateness come off after that. */
function total(
  lines: GradedLine[],
  start: number,
  extra: number,
  capOf: (line: GradedLine) => number | undefined,
  rubric: Rubric,
): { score: number; lines: GradedLine[] } {
  const late = lines.reduce((sum, { id, deducted }) => sum + (rubric.lines[id]?.due ? deducted : 0), 0);
  let left = lines.reduce((points, line) => points - line.deducted, start + late);
  const capped = lines.map((line) => {
    const over = isLost(line.verdict) ? Math.max(0, left - (capOf(line) ?? left)) : 0;
    left -= over;
    return { ...line, deducted: rounded(line.deducted + over) };
  });
  return { score: rounded(Math.max(0, left - extra - late)), lines: capped };
}

function isLost(verdict: GradedLine["verdict"]): boolean {
  return verdict === "fail" || verdict === "review";
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
