import { stringify } from "csv-stringify/sync";
import { nameKey } from "#grader/model/names";
import { spreadsheetText } from "../plain-text.ts";
import type { CommentEdit } from "./comments.ts";
import type { Gradebook } from "./gradebook.ts";
import type { Enrolled } from "./roster.ts";
import { textAt } from "./sheet.ts";

export interface Entered {
  enrolled: Enrolled;
  score: number;
  comment: CommentEdit[];
}

export interface Upload {
  bytes: Buffer;
  /** Why the site may refuse it. */
  warnings: string[];
}

type Column = [heading: string, cell: (entered: Entered) => string];

const MODIFIED = "Last modified (grade)";

/**
 * The file to import. A site takes every cell for a change, blanks too, so it holds only the students who get a
 * score, and only the columns that the site needs. It is plain CSV in UTF-8, however the gradebook was saved.
 */
export function uploadOf(gradebook: Gradebook, column: number, entered: Entered[]): Upload {
  const { site, headings } = gradebook;
  const columns = columnsOf(gradebook, column, entered);
  const rows = entered.map((each) => columns.map(([, cell]) => cell(each)));
  const text = stringify([columns.map(([heading]) => heading), ...rows]);
  const warnings = [];
  if (site.id === "moodle" && !headings.includes(nameKey(MODIFIED)))
    warnings.push(`Moodle refuses a worksheet without "${MODIFIED}". Export it again, and keep that column.`);
  // The others find the student and the column by number.
  if (site.matchesText && text.includes("\ufffd"))
    warnings.push(
      `Some letters of an id or a heading were lost. Give the gradebook as ${site.title} exported it.`,
    );
  const mark = site.matchesText && /\P{ASCII}/u.test(text) ? "\ufeff" : "";
  return { bytes: Buffer.from(mark + text), warnings };
}

function columnsOf({ site, header, headings }: Gradebook, column: number, entered: Entered[]): Column[] {
  const cellOf = (heading: string, { enrolled }: Entered): string =>
    textAt(enrolled.rows[0], headings.indexOf(nameKey(heading)));
  const copied = (...wanted: string[]): Column[] =>
    wanted
      .filter((heading) => headings.includes(nameKey(heading)))
      .map((heading) => [heading, (each) => cellOf(heading, each)]);
  const scores: Column[] = [
    [site.id === "moodle" ? "Grade" : textAt(header, column), ({ score }) => String(score)],
    ...(entered[0]?.comment ?? []).map(
      ({ heading }, at): Column => [heading, ({ comment }) => comment[at]?.text ?? ""],
    ),
  ];
  switch (site.id) {
    case "canvas":
      return [
        ["Student", ({ enrolled }) => spreadsheetText(enrolled.name)],
        ["ID", ({ enrolled }) => enrolled.downloadId],
        ["Section", (each) => spreadsheetText(cellOf("Section", each))],
        ...scores,
      ];
    case "moodle":
      return [
        ["Identifier", ({ enrolled }) => `Participant ${enrolled.downloadId}`],
        ...scores,
        ...copied(MODIFIED),
      ];
    case "brightspace":
      return [...copied("OrgDefinedId", "Username"), ...scores, ["End-of-Line Indicator", () => "#"]];
    case "blackboard":
      return [...copied("Username"), ...scores];
  }
}
