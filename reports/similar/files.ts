import { stringify } from "csv-stringify/sync";
import type { Results } from "#grader/model/results";
import type { SimilarityReport } from "#grader/model/similarity";
import { spreadsheetText } from "../plain-text.ts";
import { overviewPage } from "./overview.tsx";
import { pairPage } from "./pair.tsx";
import { pageOfPair } from "./words.ts";

/** Each file of a comparison by its path in the output folder, one at a time. */
export function* similarFiles(
  report: SimilarityReport,
  results: Results,
  now: Date,
): Generator<[string, string]> {
  const date = now.toLocaleDateString("en-GB", { dateStyle: "long" });
  yield ["similar.csv", similarCsv(report)];
  yield ["similar.html", overviewPage(report, results, date)];
  for (const pair of report.pairs) yield [pageOfPair(pair), pairPage(pair, report, results, date)];
}

function similarCsv({ rows }: SimilarityReport): string {
  const cells = rows.map(([a, b, similarity]) => [
    spreadsheetText(a),
    spreadsheetText(b),
    similarity.toFixed(2),
  ]);
  const text = stringify([["a", "b", "similarity"], ...cells]);
  // Without the mark, Excel misreads accented names.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
