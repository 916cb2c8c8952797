import { join } from "node:path";
import type { SimilarityReport } from "#grader/model/similarity";
import { count } from "../html/words.ts";
import { plainLine } from "../plain-text.ts";
import { crowdText, flaggedText, scopeOf, verdictOf } from "./words.ts";

const MOST_LISTED = 20;

export function similarSummary(report: SimilarityReport, outDir: string): string {
  const { flaggedCount, rings, crowds, tooShort, headers, notes, spread } = report;
  const listed = report.pairs.filter(({ reason }) => reason).slice(0, MOST_LISTED);
  const inRings = rings.length > 0 ? `, with ${count(rings.length, "group")} of three or more` : "";
  return [
    `Compared ${scopeOf(report)}.`,
    `${flaggedText(flaggedCount)}${inRings}.`,
    ...listed.map(
      (pair) =>
        `  ${String(pair.similarity).padStart(3)}%  ${pair.a.label} and ${pair.b.label}: ${verdictOf(pair).toLowerCase()}`,
    ),
    ...(flaggedCount > listed.length ? [`  and ${flaggedCount - listed.length} more`] : []),
    ...(spread.highestOrdinary === undefined
      ? []
      : [`The closest pair that does not stand out is at ${spread.highestOrdinary}%.`]),
    ...crowds.map(crowdText),
    ...(tooShort.length > 0 ? [`Too short to tell: ${count(tooShort.length, "submission")}.`] : []),
    ...(headers.length > 0
      ? [`Another's name or another term's date: ${count(headers.length, "header comment")}.`]
      : []),
    ...notes,
    "",
    `Likeness is not proof of copying. Read the pairs in ${join(outDir, "similar.html")}, which is for staff alone.`,
  ]
    .map(plainLine)
    .join("\n");
}
