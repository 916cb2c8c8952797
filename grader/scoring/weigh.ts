import { type Copy, copyKey, filesKey } from "../model/copy.ts";
import {
  type Decision,
  type Held,
  isOnLine,
  isShown,
  ofKind,
  standing,
  subjectOf,
} from "../model/decision.ts";
import type { HandedIn } from "../model/handed-in.ts";
import type { Rubric } from "../model/rubric.ts";
import { fingerprintOf, otherFilesKey } from "./fingerprint.ts";

export interface Weighed {
  held: Held[];
  copy: Copy;
}

/** Works out which of a student's decisions count, and which files they say to judge. Order plays no part. */
export function weigh(work: HandedIn, rubric: Rubric, all: Decision[]): Weighed {
  const decisions = withLinesMoved(standing(all), rubric);
  const own = fingerprintOf(work);
  const isCurrent = ({ fingerprint }: Decision): boolean => fingerprint === own;
  // A copy of other files than these would hide what the student has changed since.
  const choice = ofKind("choice", decisions).findLast(isCurrent);
  const chosen = choice && filesKey(choice.sources);
  const repair = ofKind("repair", decisions).findLast((each) => isCurrent(each) && each.chosen === chosen);
  const copy = { chosen: choice?.sources, repaired: repair?.sources };

  const asideOf = (decision: Decision): Held["aside"] => {
    if (decision.kind === "choice") return choice && decision !== choice ? "replaced" : undefined;
    if (decision.kind === "repair" && repair) return decision === repair ? undefined : "replaced";
    if (decision.kind === "repair") return isCurrent(decision) ? "other-files" : undefined;
    if (!isOnLine(decision)) return undefined;
    if (!Object.hasOwn(rubric.lines, decision.line)) return "no-line";
    if (decision.kind === "mark") return rubric.lines[decision.line]?.by === "ta" ? undefined : "no-line";
    const isOvertaken = decision.settles !== undefined && decision.settles !== triedFor(decision.line, copy);
    return isOvertaken ? "other-files" : undefined;
  };
  const others = otherFilesKey(work);
  const fits = (decision: Decision, seen: Decision): boolean =>
    isCurrent(seen) &&
    (!isOnLine(decision) || seen.chosen === chosen) &&
    (decision.kind !== "mark" || seen.others === others);
  const confirms = ofKind("confirm", decisions);
  const isStale = (decision: Decision): boolean =>
    !fits(decision, decision) &&
    ("sources" in decision ||
      !confirms.some((each) => each.confirms === decision.id && fits(decision, each)));

  const listed = decisions.filter(isShown);
  const latest = new Map(listed.filter((each) => !asideOf(each)).map((each) => [subjectOf(each), each]));
  const held = listed.map((decision): Held => {
    const aside =
      asideOf(decision) ?? (latest.get(subjectOf(decision)) === decision ? undefined : "replaced");
    return aside ? { decision, stale: false, aside } : { decision, stale: isStale(decision) };
  });
  return { held, copy };
}

/** The `copyKey` of the files on which a line is judged. A repair has no bearing on `compiles`. */
export function triedFor(line: string, copy: Copy): string {
  return copyKey(line === "compiles" ? { chosen: copy.chosen } : copy);
}

function withLinesMoved(decisions: Decision[], { lines }: Rubric): Decision[] {
  const moves = ofKind("move", decisions).filter(({ to }) => Object.hasOwn(lines, to));
  return decisions.map((decision) => {
    if (!isOnLine(decision) || Object.hasOwn(lines, decision.line)) return decision;
    return { ...decision, line: moves.findLast(({ line }) => line === decision.line)?.to ?? decision.line };
  });
}
