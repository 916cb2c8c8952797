import { InputError } from "#grader/model/errors";
import { isWaiting, type Result, type Results } from "#grader/model/results";
import { isAnonymous, labelOf } from "#grader/model/submission";
import { displayOf, findColumn, pointsPossible } from "./column.ts";
import { commentColumn, commentEdits } from "./comments.ts";
import { type Gradebook, readGradebook } from "./gradebook.ts";
import { keysOf, type Match, matchClass } from "./match.ts";
import { type Enrolled, type Roster, rosterOf } from "./roster.ts";
import { type Edit, edited, textAt } from "./sheet.ts";
import type { Site } from "./sites.ts";
import { type Entered, type Upload, uploadOf } from "./upload.ts";

export interface FillOptions {
  column?: string;
  outOf?: number;
  /** The id of the one student to fill in. The rest still count for telling who is who. */
  only?: string;
  /** Adds a summary to each student's comment, where the gradebook has a column for that. */
  withComments?: boolean;
}

type List = "replaced" | "waiting" | "excused" | "locked" | "ambiguous" | "groups" | "notInGradebook";

/** The filled copy, and all that the instructor should hear about it. Its lists name students. */
export interface FilledGradebook extends Record<List | "noSubmission", string[]> {
  bytes: Buffer;
  upload: Upload;
  site: Site;
  heading: string;
  outOf: number;
  /** What the gradebook says the column is out of. */
  pointsPossible?: number;
  /** How Blackboard shows the column, and so reads it. */
  display?: string;
  filled: number;
  comments: "written" | "not asked for" | "no column";
  matches: Match[];
}

/** Fills one column of a course site's gradebook. Every byte outside the filled cells stays as it was. */
export function fillGradebook(bytes: Buffer, results: Results, options: FillOptions): FilledGradebook {
  const gradebook = readGradebook(bytes, [options.column ?? "", ...results.students.map(labelOf)]);
  const { site, sheet, header } = gradebook;
  const column = findColumn(gradebook, options.column);
  const display = displayOf(gradebook, column);
  const isPercentage = display === "percentage";
  const outOf = isPercentage ? 100 : (options.outOf ?? results.rubric.total);
  const roster = rosterOf(gradebook, keysOf(results.students));
  const { matches, unclaimed } = matchClass(results.students, roster, site);
  if (!matches.some(({ enrolled, doubt }) => enrolled ?? doubt))
    throw nobodyMatches(gradebook, roster, results.students);

  const lists: Record<List, string[]> = {
    replaced: [],
    waiting: [],
    excused: [],
    locked: [],
    ambiguous: [],
    groups: [],
    notInGradebook: [],
  };
  const decimalMark = decimalMarkOf(gradebook);
  const entered: Entered[] = [];
  const edits: Edit[] = [];
  for (const { grade, enrolled, doubt, standsForGroup } of matches) {
    if (options.only !== undefined && grade.id !== options.only) continue;
    const obstacle = enrolled && obstacleTo(grade, enrolled, gradebook, column);
    if (doubt) lists.ambiguous.push(`${labelOf(grade)} ${doubt}`);
    else if (!enrolled)
      lists.notInGradebook.push(labelOf(grade) + (isAnonymous(grade) ? " (anonymous)" : ""));
    else if (obstacle) lists[obstacle].push(enrolled.label);
    else {
      const score = Math.round((grade.score * outOf * 100) / results.rubric.total) / 100;
      const text = String(score).replace(".", decimalMark);
      const comment = options.withComments
        ? commentEdits(gradebook, column, enrolled, grade, results.rubric)
        : [];
      const cells = [{ column, text }, ...comment];
      for (const { column, text } of cells)
        if (column !== undefined) edits.push(...enrolled.rows.map((row) => ({ row, column, text })));
      entered.push({ enrolled, score, comment });
      const before = enrolled.rows
        .map((row) => textAt(row, column).normalize("NFKC"))
        .find((cell) => /\d/.test(cell) && Number(cell.replace(",", ".").replace("%", "")) !== score);
      if (before) lists.replaced.push(`${enrolled.label}: ${before} is now ${text}`);
      if (standsForGroup) lists.groups.push(`${grade.name}: ${enrolled.label}`);
    }
  }
  const hasComments = commentColumn(gradebook, column) !== undefined;
  return {
    bytes: edited(sheet, edits),
    upload: uploadOf(gradebook, column, entered),
    site,
    heading: textAt(header, column),
    outOf,
    pointsPossible: isPercentage ? 100 : pointsPossible(gradebook, column),
    display,
    filled: entered.length,
    comments: !options.withComments ? "not asked for" : hasComments ? "written" : "no column",
    matches,
    ...lists,
    noSubmission: options.only === undefined ? unclaimed : [],
  };
}

function obstacleTo(
  grade: Result,
  { rows }: Enrolled,
  { headings }: Gradebook,
  column: number,
): List | undefined {
  const says = (at: number, pattern: RegExp): boolean => rows.some((row) => pattern.test(textAt(row, at)));
  if (isWaiting(grade)) return "waiting";
  if (says(column, /^(ex|excused|exempt)$/i)) return "excused";
  return says(headings.indexOf("gradecanbechanged"), /^no$/i) ? "locked" : undefined;
}

/** Follows the file's own numbers. Without any, semicolons mean a spreadsheet that keeps the comma for decimals. */
function decimalMarkOf({ top, sheet }: Gradebook): string {
  const marks = top
    .flatMap(({ cells }) => cells)
    .flatMap((text) => /^-?\d+([.,])(\d\d?|\d{4,})$/.exec(text)?.[1] ?? []);
  if (marks.length === 0) return sheet.delimiter === ";" ? "," : ".";
  return marks.filter((mark) => mark === ",").length * 2 > marks.length ? "," : ".";
}

function nobodyMatches({ site }: Gradebook, roster: Roster, grades: Result[]): InputError {
  if (grades.some(isAnonymous)) {
    return new InputError(
      "The submissions were downloaded while the Canvas assignment was anonymous, so their ids are in no gradebook, " +
        "and Canvas imports none until that assignment is posted. Post its grades to lift the anonymity, then download " +
        'and grade the submissions again. "grade move --likely" carries the TAs\' decisions over to the names.',
    );
  }
  if (roster.size === 0) {
    return new InputError(`This ${site.title} gradebook has no row with a student's id. Export it again.`);
  }
  const advice = roster.hasNames
    ? "Check that it is for this course and assignment."
    : "Export it again with the students' names.";
  return new InputError(`No graded student is in this ${site.title} gradebook. ${advice}`);
}
