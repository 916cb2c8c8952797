import { type Decision, isOnLine, ofKind, standing } from "../model/decision.ts";
import { stemOf } from "../model/file-stem.ts";
import { nameKey } from "../model/names.ts";
import type { Result, Unmatched } from "../model/results.ts";
import { NO_FILES } from "./fingerprint.ts";

type Known = Pick<Result, "id" | "fingerprint">;

export interface Assigned {
  /** By student id. */
  decisions: Map<string, Decision[]>;
  unmatched: Unmatched[];
}

/** Gives each student the decisions made under their id, and those moved to them. The rest are unmatched. */
export function assign(byStem: Map<string, Decision[]>, students: Known[], assignment: string): Assigned {
  const isOurs = (decision: Decision): boolean => decision.assignment === assignment;
  const ids = new Map(students.map(({ id }) => [stemOf(id), id]));
  const ownerOf = (stem: string, seen: string[] = []): string | undefined => {
    if (ids.has(stem) || seen.includes(stem)) return ids.get(stem);
    const moves = ofKind("move", standing(byStem.get(stem) ?? [])).filter(isOurs);
    const move = moves.findLast(({ line }) => line === undefined);
    return move && ownerOf(stemOf(move.to), [...seen, stem]);
  };
  const decisions = new Map(students.map(({ id }): [string, Decision[]] => [id, []]));
  const unmatched: Unmatched[] = [];
  for (const [stem, all] of byStem) {
    const [owner, ours] = [ownerOf(stem), all.filter(isOurs)];
    const foreign = counting(all.filter((each) => !isOurs(each)));
    if (foreign.length > 0)
      unmatched.push({ kind: "assignment", from: stem, count: foreign.length, likely: [] });
    const lost = counting(ours);
    if (owner !== undefined) decisions.get(owner)?.push(...ours);
    else if (lost.length > 0) {
      unmatched.push({
        kind: "student",
        from: stem,
        count: lost.length,
        likely: likelyOwners(stem, lost, students),
      });
    }
  }
  return { decisions, unmatched: unmatched.sort((a, b) => (a.from < b.from ? -1 : 1)) };
}

/** Verdicts and marks on lines that the rubric lacks. */
export function unmatchedLines(students: Result[]): Unmatched[] {
  const held = students.flatMap(({ decisions }) => decisions.filter(({ aside }) => aside === "no-line"));
  const lines = held.flatMap(({ decision }) => (isOnLine(decision) ? decision.line : []));
  return [...new Set(lines)].sort().map((from) => ({
    kind: "line",
    from,
    count: lines.filter((line) => line === from).length,
    likely: [],
  }));
}

function counting(decisions: Decision[]): Decision[] {
  return standing(decisions).filter(({ kind }) => kind !== "confirm" && kind !== "move");
}

/** The same id but for case and accents; or else the same files, as when anonymous ids give way to names. */
function likelyOwners(stem: string, decisions: Decision[], students: Known[]): string[] {
  const alike = students.filter(({ id }) => nameKey(id) === nameKey(stem));
  const seen = new Set(decisions.map(({ fingerprint }) => fingerprint).filter((each) => each !== NO_FILES));
  return (alike.length > 0 ? alike : students.filter(({ fingerprint }) => seen.has(fingerprint))).map(
    ({ id }) => id,
  );
}
