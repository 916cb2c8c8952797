import { copyKey, filesKey } from "../model/copy.ts";
import { actionIdOf, type Decision, ofKind, standing } from "../model/decision.ts";
import type { Result } from "../model/results.ts";
import type { SourceFile } from "../model/submission.ts";
import { isAbout, type Work } from "./fingerprint.ts";

/** The standing decisions, with those of version 1 given what that version did not record. */
export function upgraded(all: Decision[], work: Work): Decision[] {
  const decisions = withoutDoubles(all);
  if (!work.problem) return decisions;
  const isCurrent = isAbout(work);
  // A repair can have the very text of another version, but then not its paths.
  const isCandidate = (files: SourceFile[]): boolean =>
    work.problem?.candidates?.some(
      ({ sources }) => filesKey(sources) === filesKey(files) && pathsOf(sources) === pathsOf(files),
    ) ?? false;
  let chosen: SourceFile[] | undefined;
  return decisions.map((decision): Decision => {
    if (!isVersion1(decision) || !isCurrent(decision)) return decision;
    // With nothing chosen yet, every line was waiting.
    if (decision.kind === "verdict") return chosen ? decision : { ...decision, settles: "" };
    if (decision.kind !== "repair") return decision;
    // Choosing, supplying and repairing were one kind.
    if (chosen && isCandidate(chosen) && !isCandidate(decision.sources))
      return { ...decision, chosen: filesKey(chosen) };
    chosen = decision.sources;
    return { ...decision, kind: "choice" };
  });
}

export function isVersion1(decision: Decision): boolean {
  return decision.assignment === undefined;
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

/** Earlier results do not say which copy their findings are of. */
export function withCopyKey(grade: Result): Result {
  const { repair, problem, judged, lines } = grade;
  if (judged !== undefined || repair?.by !== "ta") return grade;
  if (!problem) return { ...grade, judged: copyKey({ repaired: repair.sources }) };
  // Chosen files that the compiler mended were stored as mended.
  const isMended = lines.some(({ id, found }) => id === "compiles" && found === "fail");
  const decided =
    ofKind(
      "repair",
      grade.decisions.map(({ decision }) => decision),
    ).at(-1)?.sources ?? [];
  const chosen = isMended && pathsOf(decided) === pathsOf(repair.sources) ? decided : repair.sources;
  return { ...grade, judged: copyKey({ chosen }) };
}

function pathsOf(files: SourceFile[]): string {
  return files.map(({ path }) => path).join();
}
