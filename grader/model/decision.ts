import { z } from "zod";
import { SourceFile } from "./submission.ts";

const signed = z.object({
  id: z.string(),
  by: z.string(),
  /** ISO 8601. Of two decisions on one line, the later holds. */
  at: z.string(),
  /** The student's `fingerprint` when the decision was made. */
  fingerprint: z.string(),
});

/** One action of a TA. Decisions are only ever added: taking one back is a decision too. */
export const Decision = z.discriminatedUnion("kind", [
  signed.extend({
    kind: z.literal("verdict"),
    line: z.string(),
    verdict: z.enum(["pass", "fail"]),
    /** Points off in place of the rubric's, for partial credit. */
    points: z.number().nonnegative().optional(),
    reason: z.string(),
  }),
  signed.extend({ kind: z.literal("deduction"), points: z.number().positive(), reason: z.string() }),
  signed.extend({ kind: z.literal("comment"), text: z.string() }),
  signed.extend({ kind: z.literal("repair"), sources: z.array(SourceFile) }),
  signed.extend({ kind: z.literal("undo"), undoes: z.string() }),
]);
export type Decision = z.infer<typeof Decision>;

/** The decisions that have not been taken back, oldest first. */
export function standing(decisions: Decision[]): Decision[] {
  const undone = new Set(decisions.flatMap((decision) => (decision.kind === "undo" ? decision.undoes : [])));
  return decisions
    .filter((decision) => decision.kind !== "undo" && !undone.has(decision.id))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
