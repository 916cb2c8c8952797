import { stringify } from "csv-stringify/sync";
import type { Results } from "#grader/model/results";
import type { SimilarityReport } from "#grader/model/similarity";
import { spreadsheetText } from "../plain-text.ts";
import { overviewPage } from "./overview.tsx";
import { pairPage } from "./pair.tsx";
import { pageOfPair } from "./words.ts";

/** Each file of a comparison by its path in the output folder, one at a time. */
export function* similarFiles(report: SimilarityReport, results: Results): Generator<[string, string]> {
  yield ["similar.csv", similarCsv(report)];
  yield ["similar.html", overviewPage(report, results)];
  for (const pair of report.pairs) yield [pageOfPair(pair), pairPage(pair, report, results)];
}

function similarCsv({ rows }: SimilarityReport): string {
  const cells = rows.map(([a, b, percent]) => [
    spreadsheetText(a),
    spreadsheetText(b),
    (percent / 100).toFixed(2),
  ]);
  const text = stringify([["a", "b", "similarity"], ...cells]);
  // Without the mark, Excel misreads accented names.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
