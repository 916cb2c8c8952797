import { createHash } from "node:crypto";
import { type Decision, standing } from "../model/decision.ts";
import type { Examination } from "../model/examination.ts";
import { type Finding, review } from "../model/finding.ts";
import { type Grade, type GradedLine, isBlank } from "../model/grade.ts";
import type { Rubric, RubricLine } from "../model/rubric.ts";
import { Student, type Submission } from "../model/submission.ts";

type Ruling = Extract<Decision, { kind: "verdict" }>;

/** Turns findings into points. It is pure, so new points or decisions need no compiler. */
export function score(
  submission: Submission,
  examination: Examination,
  rubric: Rubric,
  decisions: Decision[],
): Grade {
  const fingerprint = fingerprintOf(submission);
  const held = standing(decisions);
  const rulings = new Map(held.flatMap((each) => (each.kind === "verdict" ? [[each.line, each]] : [])));
  const extra = held.reduce((sum, each) => sum + (each.kind === "deduction" ? each.points : 0), 0);
  const lines = Object.entries(rubric.lines).map(([id, line]) => {
    const finding = examination.findings[id] ?? review("The grader has no finding for this line.");
    return gradeLine(id, line, withStrictness(finding, rubric), rulings.get(id));
  });
  const capOf = (line: GradedLine): number | undefined =>
    line.decision && rulings.get(line.id)?.points !== undefined ? undefined : rubric.lines[line.id]?.cap;
  // Doing nothing earns nothing, even under a rubric whose lines add up to less than its total.
  const start = isBlank({ lines }) ? 0 : rubric.total - extra;
  const now = total(lines, start, capOf);
  const settled = lines.filter((line) => line.verdict !== "review");
  const best = total(settled, start, capOf);
  const { student, ...files } = submission;
  return {
    ...student,
    score: now.score,
    open: rounded(best.score - now.score),
    mazesRun: examination.mazesRun,
    lines: now.lines,
    notes: examination.notes,
    decisions: held.map((decision) => ({ decision, stale: decision.fingerprint !== fingerprint })),
    fingerprint,
    repair: examination.repair,
    ...files,
  };
}

/** Scores a stored grade again under other decisions. */
export function rescore(grade: Grade, rubric: Rubric, decisions: Decision[]): Grade {
  const findings = Object.fromEntries(
    grade.lines.map(({ id, found, count, mistake, evidence, notes }) => [
      id,
      { verdict: found, count, mistake, evidence, notes },
    ]),
  );
  const { mazesRun, notes, repair } = grade;
  return score(submissionOf(grade), { findings, mazesRun, notes, repair }, rubric, decisions);
}

export function submissionOf(grade: Grade): Submission {
  const { sources, ignored, problem } = grade;
  return { student: Student.parse(grade), sources, ignored, problem };
}

export function fingerprintOf({ sources, problem }: Submission): string {
  const candidates = problem?.candidates?.flatMap((candidate) => candidate.sources) ?? [];
  const contents = [...sources, ...candidates].map((file) => [file.name, file.base64 ?? file.text]);
  return createHash("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, 16);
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

/** A line with a cap also takes whatever the other lines leave above that cap. */
function total(
  lines: GradedLine[],
  start: number,
  capOf: (line: GradedLine) => number | undefined,
): { score: number; lines: GradedLine[] } {
  let left = lines.reduce((points, line) => points - line.deducted, start);
  const capped = lines.map((line) => {
    const over = isLost(line.verdict) ? Math.max(0, left - (capOf(line) ?? left)) : 0;
    left -= over;
    return { ...line, deducted: rounded(line.deducted + over) };
  });
  return { score: rounded(Math.max(0, left)), lines: capped };
}

function isLost(verdict: GradedLine["verdict"]): boolean {
  return verdict === "fail" || verdict === "review";
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
