import { hashOf } from "#grader/model/hash";
import {
  type HeaderFact,
  KINDS,
  type Pair,
  type SimilarityReport,
  type Work,
} from "#grader/model/similarity";
import { labelOf } from "#grader/model/submission";
import { count, figure } from "../html/words.ts";

export const CAUTION =
  "Likeness is not proof of copying. It does not show who wrote the code first, or whether a lecture, a tutor, a tool or permitted teamwork is the common source.";

export const SHARED_SOURCE =
  "Much of their code is the same, but too little of that is rare, or too much else differs. A lecture's code, a starter that the grader was not given or a short task can do that, so it is no flag.";

/** Goes at the top of pages that are already written. */
export const OUT_OF_DATE =
  '<div class="notice wait"><h2>Out of date</h2><p>The class or the grader has changed since this comparison was made. Run <code>grade similar</code> again before you rely on it.</p></div>';

const VERDICTS = {
  flagged: "Stands out",
  "shared-source": "Could be a shared source",
  ordinary: "Does not stand out",
};

export function verdictOf({ verdict }: Pair): string {
  return VERDICTS[verdict];
}

/** As in "code 98%, comments 100%", for the code and whatever else earns points. */
export function sharesOf({ kinds }: Pair): string {
  return KINDS.filter((kind) => kind === "code" || kinds[kind].points > 0)
    .map((kind) => `${kind} ${percentOf(kinds[kind].shared, kinds[kind].outOf)}`)
    .join(", ");
}

/** Rounded down, so that 100% is all. */
export function percentOf(part: number, whole: number): string {
  return `${Math.floor((100 * part) / Math.max(1, whole))}%`;
}

export function signed(points: number): string {
  return points < 0 ? `−${figure(-points)}` : figure(Math.abs(points));
}

export function pointsOf({ points }: Pair): string {
  return `${signed(points)} point${Math.abs(points) === 1 ? "" : "s"}`;
}

export function headerText(fact: HeaderFact): string {
  const has =
    fact.kind === "date" ? "a date far from most of the class's" : `the name of ${titleOf(fact.named)}`;
  return `A header comment of ${titleOf(fact.work)} has ${has}`;
}

export function titleOf({ students, from }: Work): string {
  return students.map(labelOf).join(" + ") + (from ? `, in ${from}` : "");
}

/** A pair keeps its address when the class is compared again. */
export function pageOfPair({ a, b }: Pair): string {
  return `similar/${hashOf([a.label, b.label]).slice(0, 16)}.html`;
}

export function flaggedText(flagged: number): string {
  return flagged === 0
    ? "No pair stands out"
    : `${count(flagged, "pair")} ${flagged === 1 ? "stands" : "stand"} out`;
}

export function scopeOf({ works }: SimilarityReport): string {
  const own = works.filter(({ from }) => !from).length;
  const folders = [...new Set(works.flatMap(({ from }) => from ?? []))].join(", ");
  return `${count(own, "submission")} with each other${folders && `, and with ${figure(works.length - own)} from ${folders}`}`;
}
