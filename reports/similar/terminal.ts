import { join } from "node:path";
import { BAR, type SimilarityReport } from "#grader/model/similarity";
import { count } from "../html/words.ts";
import { plainLine } from "../plain-text.ts";
import { flaggedText, scopeOf, sharesOf } from "./words.ts";

const MOST_LISTED = 20;

export function similarSummary(report: SimilarityReport, outDir: string): string {
  const { counts, rings, tooShort, headers, notes } = report;
  const listed = report.pairs.filter(({ verdict }) => verdict === "flagged").slice(0, MOST_LISTED);
  const inRings = rings.length > 0 ? `, with ${count(rings.length, "group")} of three or more` : "";
  const tally = (what: string, size: number, noun: string): string[] =>
    size > 0 ? [`${what}: ${count(size, noun)}.`] : [];
  return [
    `Compared ${scopeOf(report)}.`,
    `${flaggedText(counts.flagged)}${inRings}. That takes ${BAR} points.`,
    ...listed.map(
      (pair) =>
        `  ${String(pair.points).padStart(4)}  ${pair.a.label} and ${pair.b.label}: ${sharesOf(pair)}${pair.namesEachOther ? "; each names the other" : ""}`,
    ),
    ...(counts.flagged > listed.length ? [`  and ${counts.flagged - listed.length} more`] : []),
    ...tally("Alike, but it could be a shared source", counts["shared-source"], "pair"),
    ...tally("Too short to tell by the code alone", tooShort.length, "submission"),
    ...tally("Another's name or another term's date", headers.length, "header comment"),
    ...notes,
    "",
    `Likeness is not proof of copying. Read the pairs in ${join(outDir, "similar.html")}, which is for staff alone.`,
  ]
    .map(plainLine)
    .join("\n");
}
