import { z } from "zod";
import type { SourceFile, Student } from "./submission.ts";

/** One submission in a comparison. A team's is one. */
export interface Work {
  /** Its id in the class, after the name of the other folder if it is from one. */
  label: string;
  students: [Student, ...Student[]];
  /** The folder that `--against` named. Left out for the class's own. */
  from?: string;
  sources: SourceFile[];
  /** Left out where the work was never graded. */
  mistakes?: Mistake[];
}

export interface Mistake {
  title: string;
  mistake: string;
  maze?: string;
}

export type Reason = "identical" | "code" | "wording" | "search";

/** Something that two submissions have in common beside their code. It is no part of the figure. */
export type Fact =
  | { kind: "comments" | "header" | "strings" | "names" | "spellings"; quotes: string[] }
  | { kind: "mistakes"; mistakes: (Mistake & { others: number })[] }
  | { kind: "same-id" }
  | HeaderFact;

/** A header comment in `work` with the name of `named`, or with a date far from the class's. */
export type HeaderFact =
  { kind: "classmate"; work: Work; named: Work; quote: string } | { kind: "date"; work: Work; quote: string };

export interface Pair {
  a: Work;
  b: Work;
  /** In percent. */
  similarity: number;
  /** Why it stands out, if it does. */
  reason?: Reason;
  /** One of the two has too little code of its own for the figure to say much. */
  isTooShort: boolean;
  facts: Fact[];
  /** Works out the two listings, which are too large to keep for every pair. */
  sides(): [Side, Side];
}

export type Side = { name: string; isGiven: boolean; lines: ListedLine[] }[];

export interface ListedLine {
  text: string;
  /** `rare` and `common` code is in a match. `comment` is one that the other has too. */
  kind?: "starter" | "rare" | "common" | "comment";
  /** Numbers the matches from 1, alike on both sides. */
  match?: number;
}

export interface Spread {
  /** How many pairs have each percentage, from 0 to 100. */
  counts: number[];
  median: number;
  /** The highest of the pairs that do not stand out. */
  highestOrdinary?: number;
}

export interface SimilarityReport {
  works: Work[];
  spread: Spread;
  /** The closest pairs, best first. */
  rows: [a: string, b: string, percent: number][];
  flaggedCount: number;
  /** The pairs that get a page, best first. */
  pairs: Pair[];
  rings: Work[][];
  /** Groups so large that what they share counts as common. */
  crowds: Work[][];
  tooShort: Work[];
  headers: HeaderFact[];
  /** What was left out of the comparison, and why. */
  notes: string[];
}

/** similar/summary.json: all that the class page knows of a comparison. */
export const SimilarSummary = z.object({
  version: z.literal(1),
  /** A hash of the class's files at the time. */
  work: z.string(),
  flagged: z.number(),
});
export type SimilarSummary = z.infer<typeof SimilarSummary>;

export interface SimilarLink {
  flagged: number;
  isOutdated: boolean;
}
