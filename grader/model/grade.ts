import { z } from "zod";
import { Decision } from "./decision.ts";
import { Repair } from "./examination.ts";
import { Finding, Note, Verdict } from "./finding.ts";
import { Rubric } from "./rubric.ts";
import { Student, Submission } from "./submission.ts";

/** A rubric line's finding, after the rubric's strictness and any TA's decision. */
export const GradedLine = Finding.extend({
  id: z.string(),
  /** Points lost. A line that waits for a TA counts as lost. */
  deducted: z.number(),
  /** The id of the decision that set `verdict`. */
  decision: z.string().optional(),
  /** The grader's own verdict, which comes back if that decision is undone. */
  found: Verdict,
});
export type GradedLine = z.infer<typeof GradedLine>;

export const Grade = Student.extend({
  score: z.number(),
  /** The points that the waiting lines could still give back. */
  open: z.number(),
  mazesRun: z.number(),
  lines: z.array(GradedLine),
  notes: z.array(Note),
  /** The standing decisions. `stale` flags one made before the student's files last changed. */
  decisions: z.array(z.object({ decision: Decision, stale: z.boolean() })),
  /** A hash of the graded files. */
  fingerprint: z.string(),
  repair: Repair.optional(),
  ...Submission.omit({ student: true }).shape,
});
export type Grade = z.infer<typeof Grade>;

export const SandboxKind = z.enum(["bubblewrap", "limits"]);
export type SandboxKind = z.infer<typeof SandboxKind>;

export const MazeFile = z.object({ name: z.string(), text: z.string() });
export type MazeFile = z.infer<typeof MazeFile>;

/** results.json. It holds no times, so the same class always gives the same file. */
export const Results = z.object({
  version: z.literal(1),
  assignment: z.string(),
  grader: z.string(),
  compiler: z.string(),
  sandbox: SandboxKind,
  rubric: Rubric,
  /** The instructor's own mazes. */
  mazes: z.array(MazeFile),
  students: z.array(Grade),
});
export type Results = z.infer<typeof Results>;

/** True where there was no work to judge, so that every line failed for that one reason. */
export function isBlank({ lines }: Pick<Grade, "lines">): boolean {
  return lines.every((line) => line.verdict === "fail" && !line.decision);
}

/** True while a TA has yet to settle one of the lines. */
export function isWaiting(grade: Grade): boolean {
  return grade.lines.some((line) => line.verdict === "review");
}
