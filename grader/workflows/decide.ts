import type { Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import type { Rubric } from "../model/rubric.ts";
import { bytesOf, type SourceFile, sourceFile } from "../model/submission.ts";
import type { Action } from "./action.ts";

type Unsigned<D = Decision> = D extends Decision ? Omit<D, "id" | "by" | "at" | "fingerprint"> : never;
type Asked<Kind> = Extract<Action, { kind: Kind }>;

export interface Signature {
  /** Shared by all the decisions of one action, so that they can be undone together. */
  batch: string;
  by: string;
  now: number;
}

/** The decisions that an action adds to one student's. */
export function decide(action: Action, grade: Grade, rubric: Rubric, signature: Signature): Decision[] {
  const made = draft(action, grade, rubric);
  // Deciding a matter again also answers the flag on an older decision about it.
  const outdated = grade.decisions
    .filter(({ stale }) => stale && action.kind !== "confirm")
    .filter(
      ({ decision }) => subjectOf(decision) && made.some((each) => subjectOf(each) === subjectOf(decision)),
    )
    .map(({ decision }) => undo(decision));
  // The later decision holds, so this one must be later even than one from a TA whose clock runs fast.
  const time = Math.max(signature.now, ...grade.decisions.map(({ decision }) => Date.parse(decision.at) + 1));
  return [...made, ...outdated].map((unsigned, index) => ({
    ...unsigned,
    id: `${signature.batch}.${index}`,
    by: signature.by,
    at: new Date(time).toISOString(),
    fingerprint: grade.fingerprint,
  }));
}

/** The files that a new repair starts from. */
export function judgedFiles(grade: Grade): SourceFile[] {
  return grade.repair?.sources ?? grade.sources;
}

function draft(action: Action, grade: Grade, rubric: Rubric): Unsigned[] {
  if ("points" in action && (action.points ?? 0) > rubric.total) {
    throw new InputError(`Take off at most ${rubric.total} points.`);
  }
  switch (action.kind) {
    case "verdict":
      return [...new Set(action.lines)].map((line) => ruling(action, line, grade));
    case "deduction":
      return [{ kind: "deduction", points: action.points, reason: action.reason }];
    case "comment":
      return [{ kind: "comment", text: action.text }];
    case "repair":
      return [{ kind: "repair", sources: repaired(action, grade) }];
    case "pick": {
      const candidate = grade.problem?.candidates?.[action.candidate];
      if (!candidate) throw new InputError("Choose one of the listed sets of files.");
      return [{ kind: "repair", sources: candidate.sources }];
    }
    case "undo":
      return named(action.ids, grade).map(undo);
    case "confirm":
      return named(action.ids, grade).flatMap((old) =>
        isReplaced(old, grade) ? undo(old) : [old, undo(old)],
      );
  }
}

function ruling({ verdict, points, reason }: Asked<"verdict">, id: string, grade: Grade): Unsigned {
  const line = grade.lines.find((each) => each.id === id);
  if (!line) throw new InputError(`The rubric has no line ${id}. Reload the page.`);
  if (reason === "" && line.verdict !== "review") {
    throw new InputError("Give a reason for overruling; the student will read it.");
  }
  if (verdict === "pass" && points !== undefined) {
    throw new InputError("A line that passes loses no points. For partial credit, choose Fail.");
  }
  return { kind: "verdict", line: id, verdict, points, reason };
}

function repaired({ keep, files }: Asked<"repair">, grade: Grade): SourceFile[] {
  const before = judgedFiles(grade);
  const byName = new Map(before.filter(({ name }) => keep.includes(name)).map((file) => [file.name, file]));
  for (const { name, base64 } of files)
    byName.set(name, sourceFile(name, name, Buffer.from(base64, "base64")));
  if (byName.size === 0) throw new InputError("Choose the files to judge.");
  const isKept = (old: SourceFile): boolean => {
    const now = byName.get(old.name);
    return now !== undefined && bytesOf(now).equals(bytesOf(old));
  };
  if (!grade.problem && byName.size === before.length && before.every(isKept)) {
    throw new InputError("Nothing was changed. Edit a file, or upload one.");
  }
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function named(ids: string[], grade: Grade): Decision[] {
  const found = grade.decisions.map(({ decision }) => decision).filter(({ id }) => ids.includes(id));
  if (found.length === 0) throw new InputError("That decision no longer stands. Reload the page.");
  return found;
}

function undo({ id }: Decision): Unsigned {
  return { kind: "undo", undoes: id };
}

/** What a decision settles, where only one at a time can hold. Comments and deductions add up instead. */
export function subjectOf(decision: { kind: Decision["kind"]; line?: string }): string | undefined {
  if (decision.kind === "verdict") return `line ${decision.line}`;
  return decision.kind === "repair" ? "repair" : undefined;
}

export function isReplaced(decision: Decision, grade: Grade): boolean {
  const subject = subjectOf(decision);
  const latest = grade.decisions.findLast((each) => subjectOf(each.decision) === subject);
  return subject !== undefined && latest?.decision.id !== decision.id;
}
