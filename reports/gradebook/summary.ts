import { plainLine } from "../plain-text.ts";
import { titledLists } from "../titled-lists.ts";
import type { FilledGradebook } from "./fill.ts";

/** What the instructor should check before importing. */
export function gradebookSummary(
  gradebook: FilledGradebook,
  paths: { copy: string; upload: string },
): string {
  const { site, heading, filled, outOf, comments } = gradebook;
  const summaries = comments === "written" ? `, and a summary in "${site.comments}"` : "";
  const lines = [
    `Wrote ${paths.upload} for ${site.title}: ${filled} ${filled === 1 ? "score" : "scores"} out of ${outOf} in "${heading}"${summaries}.`,
    `Wrote ${paths.copy} for your records. Importing that copy would undo what was graded since the export.`,
    ...remarksOn(gradebook),
    ...titledLists([
      ["Left out while the score waits for a TA (see grade review)", gradebook.waiting],
      ["Left out because the match is not certain; enter these by hand", gradebook.ambiguous],
      ["Left out because the grade is locked or overridden, and Moodle would skip it", gradebook.locked],
      ["Left as excused", gradebook.excused],
      ["Had another score", gradebook.replaced],
      [
        "Taken for a group, of which the download names one member; check that the others get the score",
        gradebook.groups,
      ],
      ["Graded, but not in the gradebook", gradebook.notInGradebook],
      ["In the gradebook without a submission, left as they were", gradebook.noSubmission],
    ]),
  ];
  return lines.map(plainLine).join("\n");
}

function remarksOn({ site, outOf, pointsPossible, display, comments, upload }: FilledGradebook): string[] {
  const remarks = upload.warnings.map((warning) => `Warning: ${warning}`);
  if (display === "percentage") {
    remarks.push("That column takes percentages, so the scores are out of 100, whatever --out-of says.");
  } else if (display && display !== "score") {
    remarks.push(
      `Warning: Blackboard reads that column as "${display}". Set its display to Score, and export again.`,
    );
  } else if (pointsPossible && pointsPossible !== outOf) {
    remarks.push(
      `Warning: that column is out of ${pointsPossible}. To scale the scores, add --out-of ${pointsPossible}.`,
    );
  }
  if (comments === "no column" && site.comments)
    remarks.push(`No summaries were written: export the gradebook with "${site.comments}" to get them.`);
  return remarks;
}
