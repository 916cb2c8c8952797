import { createHash } from "node:crypto";
import type { Fact, Pair, Reason, SimilarityReport, Work } from "#grader/model/similarity";
import { labelOf } from "#grader/model/submission";
import { count, figure } from "../html/words.ts";

export const CAUTION =
  "Likeness is not proof of copying. It does not show who wrote the code first, or whether a lecture, a tutor, a tool or permitted teamwork is the common source.";

export const REASONS: Record<Reason, { label: string; says: string }> = {
  identical: {
    label: "Identical code",
    says: "The code is the same, apart from its layout, its comments and the order of its functions.",
  },
  code: {
    label: "Code alike",
    says: "They share most of their own code, which hardly any other submission has.",
  },
  wording: {
    label: "Wording alike",
    says: "Most of the code matches, and so do most of their own comments or names.",
  },
  search: {
    label: "Search alike",
    says: "They share most of a search that hardly any other submission has.",
  },
};

export const FACT_LABELS: Record<Fact["kind"], string> = {
  mistakes: "Same rare mistakes",
  comments: "Same unusual comments",
  header: "Same lines in the header comment",
  strings: "Same unusual strings",
  names: "Same unusual names",
  spellings: "Same misspelt or unusual words",
  classmate: "A header comment has the other's name",
  date: "A header comment has another term's date",
  "same-id": "Same id in both folders",
};

export function verdictOf({ reason, isTooShort }: Pair): string {
  return reason ? REASONS[reason].label : isTooShort ? "Too short to tell" : "Does not stand out";
}

export function titleOf({ students, from }: Work): string {
  return students.map(labelOf).join(" + ") + (from ? `, in ${from}` : "");
}

/** A pair keeps its address when the class is compared again. */
export function pageOfPair({ a, b }: Pair): string {
  return `similar/${createHash("sha256")
    .update(JSON.stringify([a.label, b.label]))
    .digest("hex")
    .slice(0, 16)}.html`;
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

export function crowdText(crowd: Work[]): string {
  return `${figure(crowd.length)} submissions share most of their code and wording. That is so many that it counts as common, and flags no pair. If the course did not hand that code out, read them.`;
}
