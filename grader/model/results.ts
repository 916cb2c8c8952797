import * as z from "zod";
import { Held } from "./decision.ts";
import { Examination } from "./examination.ts";
import { Finding, NO_WORK, Verdict } from "./finding.ts";
import { HandedIn } from "./handed-in.ts";
import { Item, Rubric } from "./rubric.ts";
import { SourceFile, Student } from "./submission.ts";

/** A rubric line's finding, after the rubric's strictness and any TA's decision. */
export const GradedLine = Finding.extend({
  id: z.string(),
  /** Points lost. A line that waits for a TA counts as lost. */
  deducted: z.number(),
  /** The id of the decision that set `verdict`. */
  decision: z.string().optional(),
  /** The grader's own verdict, which comes back if that decision is undone. */
  found: Verdict,
  /** On a line that TAs mark: it waits for nothing but that, or it has these items. */
  unmarked: z.boolean().optional(),
  items: z.array(Item.extend({ id: z.string() })).optional(),
});
export type GradedLine = z.infer<typeof GradedLine>;

/** A TA's comment on a line of source. It has no `line` once that code is gone from the file. */
export const LineComment = z.object({
  /** The id of its decision. */
  id: z.string(),
  file: z.string(),
  line: z.number().optional(),
  text: z.string(),
});
export type LineComment = z.infer<typeof LineComment>;

/** What the findings, the rubric and the decisions come to. */
export const Grade = z.object({
  score: z.number(),
  /** The points that the waiting lines could still give back. */
  open: z.number(),
  /** The part of `open` that only waits to be marked. No gate counts it as lost. */
  unmarked: z.number().optional(),
  lines: z.array(GradedLine),
  /** The standing decisions. Notes for staff are never among them, nor anywhere in a grade. */
  decisions: z.array(Held),
  lineComments: z.array(LineComment).optional(),
  /** The files that a TA chose in place of the submission, before any repair. */
  chosen: z.array(SourceFile).optional(),
  /** The `copyKey` of the TA's copy that the lines are about. */
  judged: z.string().optional(),
  /** That copy waits for a machine with a compiler, and so does every line. */
  unjudged: z.boolean().optional(),
});
export type Grade = z.infer<typeof Grade>;

/** A student in results.json: who they are, their grade, and what it was given for. */
export const Result = Student.extend({
  ...Grade.shape,
  ...Examination.omit({ findings: true }).shape,
  /** Former ids whose decisions are likely this student's, and have not been moved. */
  unclaimed: z.array(z.string()).optional(),
  /** A hash of the graded files. */
  fingerprint: z.string(),
  /** The work in other downloads that this replaced. */
  earlier: z.array(z.object({ download: z.string(), score: z.number() })).optional(),
  /** Set where `--only` took the work. */
  added: z.object({ until: z.string().optional() }).optional(),
  ...HandedIn.shape,
});
export type Result = z.infer<typeof Result>;

export const SandboxKind = z.enum(["bubblewrap", "limits"]);
export type SandboxKind = z.infer<typeof SandboxKind>;

export const MazeFile = z.object({ name: z.string(), text: z.string() });
export type MazeFile = z.infer<typeof MazeFile>;

/** Decisions that count for nobody: `from` is not a student's id, not a line, or has another assignment's. */
export const Unmatched = z.object({
  kind: z.enum(["student", "line", "assignment"]),
  from: z.string(),
  count: z.number(),
  /** The students whose decisions these probably are. */
  likely: z.array(z.string()),
});
export type Unmatched = z.infer<typeof Unmatched>;

/** What a class's findings were made with. */
export const Judging = z.object({
  assignment: z.string(),
  grader: z.string(),
  /** A hash of the grader's code, which can change under one version number. */
  code: z.string().optional(),
  compiler: z.string(),
  sandbox: SandboxKind,
  rubric: Rubric,
  /** The instructor's own mazes. */
  mazes: z.array(MazeFile),
});
export type Judging = z.infer<typeof Judging>;

/** results.json. It holds no times, so the same class always gives the same file. */
export const Results = z.object({
  version: z.literal(1),
  ...Judging.shape,
  until: z.string().optional(),
  unmatched: z.array(Unmatched).optional(),
  students: z.array(Result),
});
export type Results = z.infer<typeof Results>;

/** True where there was no work to judge, so that every line failed for that one reason. */
export function isBlank({ lines }: Pick<Result, "lines">): boolean {
  return lines.every((line) => line.mistake === NO_WORK && !line.decision);
}

/** False where the score says nothing of any work: there was none, or it has yet to be judged. */
export function isGraded(grade: Result): boolean {
  const isUnread = grade.problem !== undefined && !grade.repair;
  const isUnsettled = isUnread && grade.lines.some((line) => line.verdict === "review");
  return !isBlank(grade) && !grade.unjudged && !isUnsettled;
}

/** What keeps a score from being final: the ids of the lines that wait, and a word for each other cause. */
export function waitsFor(grade: Result): string[] {
  return [
    ...grade.lines.flatMap((line) => (line.verdict === "review" ? line.id : [])),
    ...(hasStale(grade) ? ["files-changed"] : []),
    ...(grade.unclaimed ? ["unmoved-decisions"] : []),
    ...(grade.unjudged ? ["unjudged-files"] : []),
  ];
}

/** True while the score is not final. It is then not exported to a gradebook. */
export function isWaiting(grade: Result): boolean {
  return waitsFor(grade).length > 0;
}

/** True if the score waits for more than marking. */
export function needsReview(grade: Result): boolean {
  return isWaiting({ ...grade, lines: grade.lines.filter(({ unmarked }) => !unmarked) });
}

/** The score that a gate goes by. */
export function gatedScore({ score, unmarked = 0 }: Result): number {
  return Math.round((score + unmarked) * 100) / 100;
}

export function hasStale({ decisions }: Result): boolean {
  return decisions.some(({ stale }) => stale);
}
