import { randomBytes } from "node:crypto";
import { type Copy, filesKey } from "#grader/model/copy";
import type { Decision, Held } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import { NO_WORK } from "#grader/model/finding";
import type { Result, Results } from "#grader/model/results";
import { otherFilesKey } from "#grader/scoring/fingerprint";
import { triedFor } from "#grader/scoring/weigh";
import type { Action, Asked } from "./action.ts";
import { decideFiles } from "./decide-files.ts";
import { lineComment, mark } from "./decide-marks.ts";

export type Unsigned<D = Decision> = D extends Decision ? Omit<D, "id" | "by" | "at" | "fingerprint"> : never;

/** An action that concerns each of its students alone. */
type OnStudent = Exclude<Action, { kind: "move" | "item" | "undo-item" }>;

type Course = Pick<Results, "assignment" | "rubric">;

export interface Signature {
  /** Shared by all the decisions of one action, so that they can be undone together. */
  action: string;
  by: string;
  now: number;
}

export function signatureOf(by: string): Signature {
  return { action: randomBytes(8).toString("hex"), by, now: Date.now() };
}

/** The decisions that an action adds to one student's. `copy` is what their decisions say to judge. */
export function decide(
  action: OnStudent,
  grade: Result,
  copy: Copy,
  results: Course,
  signature: Signature,
): Decision[] {
  const { total } = results.rubric;
  if ("points" in action && (action.points ?? 0) > total)
    throw new InputError(`Take off at most ${total} points.`);
  // The later decision holds, so this one must be later even than one from a TA whose clock runs fast.
  const now = Math.max(signature.now, ...grade.decisions.map(({ decision }) => Date.parse(decision.at) + 1));
  const chosen = copy.chosen && filesKey(copy.chosen);
  const others = action.kind === "mark" || action.kind === "confirm" ? otherFilesKey(grade) : undefined;
  const drafts = draft(action, grade, copy, results).map((each) => ({ ...each, chosen, others }));
  return signed(drafts, grade.fingerprint, results.assignment, { ...signature, now });
}

export function signed(
  drafts: Unsigned[],
  fingerprint: string,
  assignment: string,
  { action, by, now }: Signature,
): Decision[] {
  const at = new Date(now).toISOString();
  return drafts.map((each, index) => ({
    ...each,
    id: `${action}.${index}`,
    by,
    at,
    fingerprint,
    assignment,
  }));
}

function draft(action: OnStudent, grade: Result, copy: Copy, { rubric }: Course): Unsigned[] {
  switch (action.kind) {
    case "verdict":
      return [...new Set(action.lines)].map((line) => ruling(action, line, grade, copy));
    case "deduction":
      return [{ kind: "deduction", points: action.points, reason: action.reason }];
    case "comment":
    case "staff-note":
      return [{ kind: action.kind, text: action.text }];
    case "line-comment":
      return [lineComment(action, copy.chosen ?? grade.sources, grade.decisions)];
    case "mark":
      return [mark(action, rubric)];
    case "repair":
    case "supply":
    case "pick":
      return [decideFiles(action, grade, copy)];
    case "undo":
      return named(action.ids, grade).map(({ decision }) => ({ kind: "undo", undoes: decision.id }));
    case "confirm":
      return named(action.ids, grade).map(({ decision }) => {
        if (!("sources" in decision)) return { kind: "confirm", confirms: decision.id };
        throw new InputError("That copy is of the earlier files, and would hide the new ones. Undo it.");
      });
  }
}

function ruling(
  { verdict, points, reason }: Asked<"verdict">,
  id: string,
  grade: Result,
  copy: Copy,
): Unsigned {
  const line = grade.lines.find((each) => each.id === id);
  if (!line) throw new InputError(`The rubric has no line ${id}. Reload the page.`);
  if (grade.unjudged)
    throw new InputError("The files have yet to be judged. Rule on their lines after that.");
  if (reason === "" && line.verdict !== "review") {
    throw new InputError("Give a reason for overruling; the student will read it.");
  }
  if (verdict === "pass" && points !== undefined) {
    throw new InputError("A line that passes loses no points. For partial credit, choose Fail.");
  }
  // A line that waits without evidence is the TAs' to mark, whichever copy is judged.
  const settles =
    (line.found === "review" && line.evidence.length > 0) || isBlankWork(grade)
      ? triedFor(id, copy)
      : undefined;
  return { kind: "verdict", line: id, verdict, points, reason, settles };
}

function isBlankWork({ lines }: Result): boolean {
  return lines.every(({ mistake }) => mistake === NO_WORK);
}

function named(ids: string[], grade: Result): Held[] {
  const found = grade.decisions.filter(({ decision }) => ids.includes(decision.id));
  if (found.length === 0) throw new InputError("That decision no longer stands. Reload the page.");
  return found;
}
