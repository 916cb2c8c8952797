import { createHash } from "node:crypto";
import { InputError } from "#grader/model/errors";
import { nameKey } from "#grader/model/names";
import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { shortSummary } from "../feedback/short-summary.ts";
import type { Gradebook } from "./gradebook.ts";
import type { Enrolled } from "./roster.ts";
import { textAt } from "./sheet.ts";

export interface CommentEdit {
  /** Left out where the gradebook lacks a column that the upload needs. */
  column?: number;
  heading: string;
  text: string;
}

const FORMAT = "Feedback Format";
const SUMMARY =
  /\s*(?:<p>)?(Grading summary: (?:(?!Grading summary: ).){1,9999}?) \[([\da-f]{6})\](?:<\/p>)?/gs;

/** The column of comments on these scores, or one that goes with it. Among several, Blackboard's follow their scores. */
export function commentColumn(
  { site, header, headings }: Gradebook,
  scores: number,
  heading = site.comments,
): number | undefined {
  if (!heading) return undefined;
  const others = header.cells.flatMap((text, at) => (at !== scores && site.suffix?.test(text) ? at : []));
  const at = headings.indexOf(nameKey(heading), others.length > 0 ? scores : 0);
  return at < 0 || others.some((other) => scores < other && other < at) ? undefined : at;
}

/** Puts a summary after the student's comment, in place of an earlier export's. */
export function commentEdits(
  gradebook: Gradebook,
  scores: number,
  { rows, label }: Enrolled,
  grade: Result,
  rubric: Rubric,
): CommentEdit[] {
  const { site } = gradebook;
  const column = commentColumn(gradebook, scores);
  if (column === undefined || !site.comments) return [];
  const written = [...new Set(rows.map((row) => textAt(row, column)))].join("\n");
  // The upload replaces a teacher's own words, so a likely code page is not enough.
  if (gradebook.sheet.codePage && /\P{ASCII}/u.test(written)) {
    throw new InputError(
      `The comment for ${label} could lose letters, since the gradebook is not in UTF-8. Give it as ${site.title} exported it.`,
    );
  }
  // A summary that someone has edited no longer fits its mark, and stays.
  const kept = written.replace(SUMMARY, (all, text, mark) => (mark === markOf(text) ? "" : all)).trim();
  const format = commentColumn(gradebook, scores, FORMAT);
  const isHtml = site.id === "moodle" || (kept !== "" && /^html$/i.test(textAt(rows[0], format ?? -1)));
  const text = (isHtml ? asHtml : asSmartText)(`Grading summary: ${shortSummary(grade, rubric)}`);
  const summary = `${text} [${markOf(text)}]`;
  const comment = [kept, isHtml ? `<p>${summary}</p>` : summary].filter(Boolean).join("\n\n");
  const edits = [{ column, heading: site.comments, text: comment }];
  if (site.id === "moodle") return edits;
  return [
    ...edits,
    {
      column: format,
      heading: FORMAT,
      text: isHtml ? "HTML" : "SMART_TEXT",
    },
  ];
}

/** Leaves out what an editor on the site may rewrite unasked. Sites hold these marks, so the rule cannot change. */
function markOf(text: string): string {
  return createHash("sha256")
    .update(
      text
        .normalize("NFKD")
        .toLowerCase()
        .replace(/&#?\w+;|[^\p{L}\p{N}\ufffd]/gu, ""),
    )
    .digest("hex")
    .slice(0, 6);
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Blackboard's smart text lets tags through. */
function asSmartText(text: string): string {
  return text.replaceAll("<", "‹").replaceAll(">", "›");
}
