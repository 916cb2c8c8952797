import { ASSIGNMENTS } from "../assignments/registry.ts";
import { defaultRubric } from "../course/read-rubric.ts";
import { filesKey } from "../model/copy.ts";
import { actionIdOf, type Decision, ofKind, standing } from "../model/decision.ts";
import { stemOf } from "../model/file-stem.ts";
import type { HandedIn } from "../model/handed-in.ts";
import type { ClassRecord } from "../model/record.ts";
import type { SourceFile } from "../model/submission.ts";
import { fingerprintOf, NO_FILES } from "../scoring/fingerprint.ts";
import { pathsOf } from "./migrate-findings.ts";

/** Gives the decisions of earlier releases what those did not record. Their files stay as they are. */
export function migrateDecisions(
  byStem: Map<string, Decision[]>,
  record: Pick<ClassRecord, "assignment" | "students">,
): Map<string, Decision[]> {
  const assignment = assumedAssignment([...byStem.values()].flat()) ?? record.assignment;
  const uploads = new Map(record.students.map(({ student, upload }) => [stemOf(student.id), upload]));
  return new Map(
    [...byStem].map(([stem, all]) => {
      const upload = uploads.get(stem);
      const decisions = upload ? withDigest(all, upload) : all;
      if (!decisions.some(isVersion1)) return [stem, decisions];
      const single = withoutDoubles(decisions);
      const complete = upload?.problem ? withChoices(single, upload) : single;
      return [stem, complete.map((decision) => ({ assignment, ...decision }))];
    }),
  );
}

function isVersion1(decision: Decision): boolean {
  return decision.assignment === undefined;
}

/** The lines that were ruled on may tell the assignment. */
function assumedAssignment(decisions: Decision[]): string | undefined {
  const verdicts = ofKind("verdict", decisions).filter(isVersion1);
  if (verdicts.length === 0) return undefined;
  const fitting = ASSIGNMENTS.filter((assignment) => {
    const { lines } = defaultRubric(assignment);
    return verdicts.every(({ line }) => line in lines);
  });
  return fitting.length === 1 ? fitting[0]?.id : undefined;
}

/** The first release gave every unreadable upload one fingerprint. It holds until the upload changes. */
function withDigest(decisions: Decision[], { digest, reuploaded }: HandedIn): Decision[] {
  if (!digest || reuploaded) return decisions;
  return decisions.map((each) => (each.fingerprint === NO_FILES ? { ...each, fingerprint: digest } : each));
}

/** Version 1 confirmed a decision by copying it and undoing the original, so two TAs made two copies. */
function withoutDoubles(all: Decision[]): Decision[] {
  const undone = new Map(ofKind("undo", all).map(({ id, undoes }) => [id, undoes]));
  const byId = new Map(all.map((decision) => [decision.id, decision]));
  const originOf = (decision: Decision, seen: string[] = []): string => {
    const next = `${actionIdOf(decision)}.${Number(decision.id.split(".").at(-1)) + 1}`;
    const original = byId.get(undone.get(next) ?? "");
    const isCopy = original?.kind === decision.kind && isVersion1(decision) && !seen.includes(decision.id);
    return isCopy ? originOf(original, [...seen, decision.id]) : decision.id;
  };
  const keyOf = (decision: Decision): string =>
    decision.kind === "deduction" || decision.kind === "comment" ? originOf(decision) : decision.id;
  return standing([...new Map(standing(all).map((decision) => [keyOf(decision), decision])).values()]);
}

/** In version 1, choosing, supplying and repairing were one kind, and a verdict held for whatever was chosen. */
function withChoices(decisions: Decision[], upload: HandedIn): Decision[] {
  const isCurrent = ({ fingerprint }: Decision): boolean => fingerprint === fingerprintOf(upload);
  // A repair can have the very text of another version, but then not its paths.
  const isCandidate = (files: SourceFile[]): boolean =>
    upload.problem?.candidates?.some(
      ({ sources }) => filesKey(sources) === filesKey(files) && pathsOf(sources) === pathsOf(files),
    ) ?? false;
  let chosen: SourceFile[] | undefined;
  const sorted = decisions.map((decision): Decision => {
    if (!isVersion1(decision) || !isCurrent(decision)) return decision;
    // With nothing chosen yet, every line was waiting.
    if (decision.kind === "verdict") return chosen ? decision : { ...decision, settles: "" };
    if (decision.kind !== "repair") return decision;
    if (chosen && isCandidate(chosen) && !isCandidate(decision.sources))
      return { ...decision, chosen: filesKey(chosen) };
    chosen = decision.sources;
    return { ...decision, kind: "choice" };
  });
  const choice = ofKind("choice", sorted).findLast(isCurrent);
  return sorted.map((each) =>
    choice && isVersion1(each) && each.kind === "verdict"
      ? { ...each, chosen: filesKey(choice.sources) }
      : each,
  );
}
