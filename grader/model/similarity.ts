import * as z from "zod";
import type { SourceFile, Student } from "./submission.ts";

/** A pair stands out from this many points. */
export const BAR = 50;

export const KINDS = ["code", "comments", "names", "strings", "spacing", "mistakes"] as const;
export type Kind = (typeof KINDS)[number];

/** One submission in a comparison. A team's is one. */
export interface Work {
  /** Its id in the class, after the name of the other folder if it is from one. */
  label: string;
  students: [Student, ...Student[]];
  /** The folder that `--against` named. Left out for the class's own. */
  from?: string;
  sources: SourceFile[];
  /** What the grader found, whatever TAs decided. Left out where the work was never graded. */
  mistakes?: Mistake[];
}

export interface Mistake {
  /** Of the rubric line. */
  title: string;
  mistake: string;
}

/** A header comment in `work` with the name of `named`, or with a date far from the class's. */
export type HeaderFact =
  { kind: "classmate"; work: Work; named: Work; quote: string } | { kind: "date"; work: Work; quote: string };

/** What one kind of evidence adds to a pair. */
export interface Weight {
  /** How many pieces both have, of those of the one with fewer. The starter's are not counted. */
  shared: number;
  outOf: number;
  points: number;
}

export interface Weighing {
  kinds: Record<Kind, Weight>;
  points: number;
  /** `shared-source`: they are alike, but no more than a lecture's code or a short task can make them. */
  verdict: "flagged" | "shared-source" | "ordinary";
}

export interface Pair extends Weighing {
  a: Work;
  b: Work;
  isIdentical: boolean;
  hasSameId: boolean;
  /** The header comments of each name the other, as those of a team do. */
  namesEachOther: boolean;
  headers: HeaderFact[];
  /** Works out what is too large to keep for every pair. */
  details(): Details;
}

export interface Details {
  /** Of what both have and few others do, the weightiest first. */
  quotes: Record<Kind, string[]>;
  /** `others` is how many more submissions have it. */
  mistakes: (Mistake & { others: number })[];
  /** Each part of A beside the part of B that is most like it, then the rest of B. */
  rows: [Part | undefined, Part | undefined][];
}

/** A function with what stands above it, or the top or end of a file. */
export interface Part {
  file: string;
  lines: ListedLine[];
}

export interface ListedLine {
  number: number;
  text: string;
  /** `rare` and `common`: most of the line is in the other submission too. Only `rare` earns points. */
  mark?: "starter" | "rare" | "common";
}

export interface SimilarityReport {
  works: Work[];
  /** For each submission of the class, the points of its closest pair. */
  closest: number[];
  /** The closest pairs, best first, with a similarity from 0 to 1. */
  rows: [a: string, b: string, similarity: number][];
  counts: Record<Weighing["verdict"], number>;
  /** The pairs that get a page, best first. */
  pairs: Pair[];
  /** Three or more that flagged pairs link. */
  rings: Work[][];
  /** Three or more that pairs with the verdict `shared-source` link. */
  crowds: Work[][];
  tooShort: Work[];
  headers: HeaderFact[];
  /** What was left out of the comparison, and why. */
  notes: string[];
}

/** similar/summary.json: all that the class page knows of a comparison. */
export const SimilarSummary = z.object({
  version: z.literal(1),
  /** A hash of the class's files and mistakes at the time. */
  work: z.string(),
  flagged: z.number(),
});
export type SimilarSummary = z.infer<typeof SimilarSummary>;

export interface SimilarLink {
  flagged: number;
  isOutdated: boolean;
}

export function byKind<Value>(make: (kind: Kind) => Value): Record<Kind, Value> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, Value>;
}
