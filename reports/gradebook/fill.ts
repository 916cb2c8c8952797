import { InputError } from "#grader/model/errors";
import { type Grade, isWaiting, type Results } from "#grader/model/grade";
import { findColumn, pointsPossible } from "./column.ts";
import { type Gradebook, readGradebook } from "./gradebook.ts";
import { rowsFor } from "./match.ts";
import { type Enrolled, rosterOf } from "./roster.ts";
import { type Edit, edited, textAt } from "./sheet.ts";

export interface FillOptions {
  column?: string;
  outOf?: number;
}

/** The filled copy, and all that the instructor should hear about it. Its lists name students. */
export interface FilledGradebook {
  bytes: Buffer;
  site: string;
  heading: string;
  outOf: number;
  /** What the gradebook says the column is out of. */
  pointsPossible?: number;
  filled: number;
  replaced: string[];
  waiting: string[];
  excused: string[];
  ambiguous: string[];
  notInGradebook: string[];
  noSubmission: string[];
}

/** Fills one column of a course site's gradebook. Every byte outside the filled cells stays as it was. */
export function fillGradebook(bytes: Buffer, results: Results, options: FillOptions): FilledGradebook {
  const gradebook = readGradebook(bytes);
  const { site, sheet, header } = gradebook;
  const column = findColumn(gradebook, options.column);
  const outOf = options.outOf ?? results.rubric.total;
  const roster = rosterOf(gradebook);
  const matches = results.students.map((grade) => ({ grade, rows: rowsFor(grade, roster, site) }));
  const claims = new Map<Enrolled, number>();
  for (const row of matches.flatMap(({ rows }) => rows)) claims.set(row, (claims.get(row) ?? 0) + 1);
  if (claims.size === 0) throw nobodyMatches(gradebook, roster);

  const lists = { replaced: [], waiting: [], excused: [], ambiguous: [], notInGradebook: [] };
  const { replaced, waiting, excused, ambiguous, notInGradebook }: Record<keyof typeof lists, string[]> =
    lists;
  const decimalMark = decimalMarkOf(gradebook);
  const edits: Edit[] = [];
  for (const { grade, rows } of matches) {
    const [match] = rows;
    const before = match ? textAt(match.row, column) : "";
    if (!match) notInGradebook.push(labelOf(grade));
    else if (rows.length > 1 || claims.get(match) !== 1) {
      ambiguous.push(`${labelOf(grade)} fits ${rows.map(({ label }) => label).join(" and ")}`);
    } else if (isWaiting(grade)) waiting.push(match.label);
    else if (/^(ex|excused|exempt)$/i.test(before)) excused.push(match.label);
    else {
      const score = Math.round((grade.score * outOf * 100) / results.rubric.total) / 100;
      const text = String(score).replace(".", decimalMark);
      edits.push({ row: match.row, column, text });
      const isChange = /\d/.test(before) && Number(before.replace(",", ".")) !== score;
      if (isChange) replaced.push(`${match.label}: ${before} is now ${text}`);
    }
  }
  return {
    bytes: edited(sheet, edits),
    site: site.title,
    heading: textAt(header, column),
    outOf,
    pointsPossible: pointsPossible(gradebook, column),
    filled: edits.length,
    ...lists,
    noSubmission: roster.filter((row) => !claims.has(row)).map(({ label }) => label),
  };
}

/** Follows the file's own numbers. Without any, semicolons mean a spreadsheet that keeps the comma for decimals. */
function decimalMarkOf({ body, sheet }: Gradebook): string {
  const marks = body.flat().flatMap(({ text }) => /^-?\d+([.,])(\d\d?|\d{4,})$/.exec(text)?.[1] ?? []);
  if (marks.length === 0) return sheet.delimiter === ";" ? "," : ".";
  return marks.filter((mark) => mark === ",").length * 2 > marks.length ? "," : ".";
}

function labelOf({ id, name }: Grade): string {
  return name && !id.includes(name) ? `${name} (${id})` : id;
}

function nobodyMatches({ site }: Gradebook, roster: Enrolled[]): InputError {
  if (roster.length === 0) {
    return new InputError(`This ${site.title} gradebook has no row with a student's id. Export it again.`);
  }
  const advice = roster.some(({ names }) => names.length > 0)
    ? "Check that it is for this course and assignment."
    : "Export it again with the students' names.";
  return new InputError(`No graded student is in this ${site.title} gradebook. ${advice}`);
}
