import * as z from "zod";
import { Finding, forLines, Note } from "./finding.ts";
import type { Rubric } from "./rubric.ts";
import { SourceFile } from "./submission.ts";

/**
 * A copy that was judged because the student's own files did not build or could not be told apart.
 * The evidence of `compiles` points into the student's files, and all other evidence into this copy.
 */
export const Repair = z.object({
  by: z.enum(["compiler", "ta"]),
  sources: z.array(SourceFile),
  /** What the grader's mends did, a sentence for each. */
  changes: z.array(z.string()).optional(),
  /** Why the copy does not build either. */
  stillFails: z.string().optional(),
});
export type Repair = z.infer<typeof Repair>;

/** For staff: the settings under which a submission would be right, where they are not the rubric's. */
export const Fit = z.object({
  settings: z.record(z.string(), z.string()),
  /** It follows the stock handout in all that the edition changes. */
  isStock: z.boolean(),
});
export type Fit = z.infer<typeof Fit>;

/** All that building and running one submission showed. */
export const Examination = z.object({
  findings: z.record(z.string(), Finding),
  mazesRun: z.number(),
  /** Remarks that belong to no rubric line. */
  notes: z.array(Note),
  repair: Repair.optional(),
  fit: Fit.optional(),
});
export type Examination = z.infer<typeof Examination>;

/** Every line gets the same finding, without a build. */
export function unexamined(rubric: Rubric, finding: Finding): Examination {
  return { findings: forLines(Object.keys(rubric.lines), finding), mazesRun: 0, notes: [] };
}
