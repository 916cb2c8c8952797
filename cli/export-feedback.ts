import { basename, join } from "node:path";
import type { Result } from "#grader/model/results";
import { feedbackZip } from "#reports/feedback/feedback-zip";
import type { Recipients } from "#reports/feedback/route";
import { plainLine } from "#reports/plain-text";
import { titledLists } from "#reports/titled-lists";
import { ExportLedger } from "./export-ledger.ts";
import { checkOverwrite, writeOutput } from "./output-file.ts";

export interface FeedbackExport extends Recipients {
  /** The students to write it for. */
  grades: Result[];
  /** The folder of results, which remembers the zips made from it. */
  dir: string;
}

/** Writes the zip that takes feedback to the students. */
export async function exportFeedback(
  path: string,
  options: FeedbackExport,
): Promise<{ report: string; steps: string[] }> {
  const { grades, dir } = options;
  const { bytes, route, sent, waiting, unmatched, caveats } = await feedbackZip(options, grades);
  const ledger = new ExportLedger(dir);
  const name = basename(path);
  checkOverwrite(path, (found) => found.equals(bytes) || ledger.has(name, found));
  await ledger.add([{ name, bytes }]);
  await writeOutput(path, bytes);
  const lines = [
    `Wrote ${path} for ${route.title}: feedback on ${sent} of ${grades.length} ${grades.length === 1 ? "submission" : "submissions"}.`,
    ...(route.note ? [route.note] : []),
    ...titledLists([
      ["No feedback while the score waits for a TA (see grade review)", waiting],
      [
        `No feedback, since ${route.title} cannot deliver it; send them their page from ${join(dir, "students")}`,
        unmatched,
      ],
      ["In the zip, but note", caveats],
    ]),
  ];
  return { report: lines.map(plainLine).join("\n"), steps: sent > 0 ? route.steps(path) : [] };
}
