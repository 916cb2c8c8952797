import { plainLine } from "../plain-text.ts";
import type { FilledGradebook } from "./fill.ts";

/** What the instructor should check before importing the copy at `path`. */
export function gradebookSummary(gradebook: FilledGradebook, path: string): string {
  const { site, heading, filled, outOf, pointsPossible } = gradebook;
  const lists: [string, string[]][] = [
    ["Left out while the score waits for a TA (see grade review)", gradebook.waiting],
    ["Left out because the match is not certain; enter these by hand", gradebook.ambiguous],
    ["Left as excused", gradebook.excused],
    ["Had another score", gradebook.replaced],
    ["Graded, but not in the gradebook", gradebook.notInGradebook],
    ["In the gradebook without a submission, left as they were", gradebook.noSubmission],
  ];
  const lines = [
    `Wrote ${path} for ${site}: ${filled} ${filled === 1 ? "score" : "scores"} out of ${outOf} in "${heading}".`,
  ];
  if (pointsPossible && pointsPossible !== outOf) {
    lines.push(
      `Warning: that column is out of ${pointsPossible}. To scale the scores, add --out-of ${pointsPossible}.`,
    );
  }
  for (const [title, students] of lists) {
    if (students.length > 0) lines.push("", `${title}:`, ...students.map((student) => `  ${student}`));
  }
  return lines.map(plainLine).join("\n");
}
