import * as z from "zod";
import { SourceFile } from "./submission.ts";

const points = z.number().nonnegative();

/** A remark that TAs apply to many students. Its points come off; negative ones are added. */
export const Item = z.strictObject({ text: z.string().trim().min(1), points: z.number() });
export type Item = z.infer<typeof Item>;

/** When students see a result on Gradescope, in its words. */
export const Visibility = z.enum(["visible", "after_due_date", "after_published", "hidden"]);
export type Visibility = z.infer<typeof Visibility>;

const path = z.string().trim().min(1);

export const RubricLine = z.strictObject({
  title: z.string(),
  hint: z.string(),
  /** Points off; for each wrong item, where `upTo` is set. */
  points,
  upTo: points.optional(),
  /** Failing this line holds the score to at most this. */
  cap: points.optional(),
  /** TAs mark this line, with these items, by id. */
  by: z.literal("ta").optional(),
  items: z.record(z.string(), Item).optional(),
  /** What the code must not use; with `in`, in that function only. */
  forbid: z.array(z.string()).optional(),
  in: z.string().optional(),
  /** Work handed in after this time loses the line; with `upTo`, `points` for each day begun. */
  due: z.string().optional(),
  /** The instructor's own tests: a folder of cases, a generator, or the files of a test program. */
  cases: path.optional(),
  generate: path.optional(),
  test: z.array(path).min(1).optional(),
  /** How many inputs to generate. */
  inputs: z.int().min(1).max(5000).optional(),
  compare: z.enum(["lines", "words", "exact"]).optional(),
  tolerance: z.number().nonnegative().optional(),
  /** A regular expression. Only its matches are compared. */
  answer: z.string().min(1).optional(),
  /** The kit holds this line's tests. */
  public: z.boolean().optional(),
  visibility: Visibility.optional(),
});
export type RubricLine = z.infer<typeof RubricLine>;

export const Limits = z.strictObject({
  cpuSeconds: z.int().min(1).max(60),
  sleepSeconds: z.number().positive(),
  memoryMb: z.int().min(64),
  stackMb: z.int().min(1).max(256),
  outputMb: z.int().min(1).max(32),
  diskMb: z.int().min(1),
  processes: z.int().min(2),
  compileSeconds: z.int().min(1),
  submissionSeconds: z.int().min(1),
});
export type Limits = z.infer<typeof Limits>;

export const Recipe = z.strictObject({
  compiler: z.string().min(1),
  flags: z.array(z.string()),
  linkFlags: z.array(z.string()),
});
export type Recipe = z.infer<typeof Recipe>;

export const Rubric = z.strictObject({
  version: z.literal(1),
  assignment: z.string(),
  title: z.string(),
  /** The names that students hand in, where the assignment does not fix them. */
  files: z.array(path).optional(),
  total: z.number().positive(),
  /** For the lines that have none of their own. */
  visibility: Visibility.optional(),
  seed: z.int32(),
  generatedMazes: z.int().min(0).max(5000).default(0),
  build: Recipe,
  limits: Limits,
  /** Notes that become failures when their setting is true. */
  strict: z.record(z.string(), z.boolean()),
  /** What only this assignment understands. */
  settings: z.record(z.string(), z.unknown()),
  lines: z.record(z.string(), RubricLine),
  // The last two come from the course's folders. They let stored results stand without those.
  /** A hash of the tests and of all that they need. */
  digest: z.string().optional(),
  handedOut: z.object({ starter: z.array(SourceFile), provided: z.array(SourceFile) }).optional(),
});
export type Rubric = z.infer<typeof Rubric>;

/** The ids of the lines that TAs mark. */
export function markedLines({ lines }: Rubric): string[] {
  return Object.keys(lines).filter((id) => lines[id]?.by === "ta");
}

/** True for a line that the instructor's own tests decide. */
export function isTested(line: RubricLine): boolean {
  return (line.cases ?? line.generate ?? line.test) !== undefined;
}
