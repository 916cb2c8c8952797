import * as z from "zod";
import { SourceFile } from "./submission.ts";

const signed = z.object({
  /** `<action>.<n>`: the decisions of one action share the first part, in every student's file. */
  id: z.string(),
  by: z.string(),
  /** ISO 8601. Of two decisions on one subject, the later holds. */
  at: z.string(),
  /** The student's `fingerprint` when the decision was made. */
  fingerprint: z.string(),
  /** The `filesKey` of the files that a TA had chosen by then, if any. */
  chosen: z.string().optional(),
  /** The `otherFilesKey` of the student's other files, on which a mark may rest. */
  others: z.string().optional(),
  /** Left out only in a line of version 1, until that is migrated. */
  assignment: z.string().optional(),
});

/** The decisions that a grade may hold, and so a student may read. */
const Shown = z.discriminatedUnion("kind", [
  signed.extend({
    kind: z.literal("verdict"),
    line: z.string(),
    verdict: z.enum(["pass", "fail"]),
    /** Points off in place of the rubric's, for partial credit. */
    points: z.number().nonnegative().optional(),
    reason: z.string(),
    /** Set where the grader could not judge the line: the `copyKey` of the files that it had tried. */
    settles: z.string().optional(),
  }),
  signed.extend({ kind: z.literal("deduction"), points: z.number().positive(), reason: z.string() }),
  signed.extend({ kind: z.literal("comment"), text: z.string() }),
  signed.extend({
    kind: z.literal("line-comment"),
    place: z.object({
      file: z.string(),
      line: z.number(),
      /** What stood on the line. */
      code: z.string(),
      /** A short hash of each line of the file, to diff a resubmission against. Version 2 left it out. */
      outline: z.string().optional(),
    }),
    text: z.string(),
    /** The id of the comment that this places anew. */
    replaces: z.string().optional(),
  }),
  /** All the items that a student has on a line. None is full marks, and null leaves the line unmarked. */
  signed.extend({ kind: z.literal("mark"), line: z.string(), items: z.array(z.string()).nullable() }),
  /** Files that stand in for a submission that could not be graded as it was. */
  signed.extend({ kind: z.literal("choice"), sources: z.array(SourceFile) }),
  /** A mended copy of the student's files, or of the chosen ones. */
  signed.extend({ kind: z.literal("repair"), sources: z.array(SourceFile) }),
]);
export type Shown = z.infer<typeof Shown>;

/** One action of a TA. Decisions are only ever added: taking one back is a decision too. */
export const Decision = z.discriminatedUnion("kind", [
  ...Shown.options,
  signed.extend({ kind: z.literal("staff-note"), text: z.string() }),
  /** For the whole class. It makes, changes, merges or withdraws an item. */
  signed.extend({
    kind: z.literal("item"),
    line: z.string(),
    item: z.string(),
    makes: z.boolean().optional(),
    text: z.string().optional(),
    points: z.number().optional(),
    /** The item that stands for this one from now on. */
    into: z.string().optional(),
    /** The item is then listed only while a student has it. No mark changes. */
    withdraws: z.boolean().optional(),
  }),
  signed.extend({ kind: z.literal("undo"), undoes: z.string() }),
  /** Says that a decision holds for the files of this `fingerprint` too. */
  signed.extend({ kind: z.literal("confirm"), confirms: z.string() }),
  /** Hands a former id's decisions to the student `to`; or, with `line`, a former line's to the line `to`. */
  signed.extend({ kind: z.literal("move"), line: z.string().optional(), to: z.string() }),
]);
export type Decision = z.infer<typeof Decision>;
export type DecisionOf<Kind extends Decision["kind"]> = Extract<Decision, { kind: Kind }>;

/** A decision that has not been taken back, and how it bears on the files as they are now. */
export const Held = z.object({
  decision: Shown,
  /** The files have changed since, so the student waits for a TA to confirm or undo it. */
  stale: z.boolean(),
  /** Why it does not count: a later decision took its place, other files were judged, or its line is gone. */
  aside: z.enum(["replaced", "other-files", "no-line"]).optional(),
});
export type Held = z.infer<typeof Held>;

const SHOWN_KINDS: string[] = Shown.options.map(({ shape }) => shape.kind.value);

export function isShown(decision: Decision): decision is Shown {
  return SHOWN_KINDS.includes(decision.kind);
}

/** True for a decision that says what a rubric line costs. */
export function isOnLine(decision: Decision): decision is DecisionOf<"verdict" | "mark"> {
  return decision.kind === "verdict" || decision.kind === "mark";
}

/** The decisions that have not been taken back, oldest first, however often and in whatever order they came. */
export function standing(decisions: Decision[]): Decision[] {
  const undone = new Set(ofKind("undo", decisions).map(({ undoes }) => undoes));
  const once = new Map(decisions.map((each) => [each.id, each]));
  return [...once.values()].filter(({ kind, id }) => kind !== "undo" && !undone.has(id)).sort(byTime);
}

export function byTime(a: Decision, b: Decision): number {
  return Date.parse(a.at) - Date.parse(b.at) || (a.id < b.id ? -1 : Number(a.id > b.id));
}

export function ofKind<Kind extends Decision["kind"]>(kind: Kind, decisions: Decision[]): DecisionOf<Kind>[] {
  return decisions.filter((decision): decision is DecisionOf<Kind> => decision.kind === kind);
}

/** What a decision is about. Of those with one subject only the latest counts; all others add up. */
export function subjectOf(decision: Decision): string {
  if (isOnLine(decision)) return `line ${decision.line}`;
  if (decision.kind === "line-comment") return `id ${decision.replaces ?? decision.id}`;
  return decision.kind === "choice" || decision.kind === "repair" ? decision.kind : `id ${decision.id}`;
}

export function actionIdOf({ id }: Decision): string {
  return id.replace(/\.\d+$/, "");
}
