import { InputError } from "#grader/model/errors";
import { nameKey, nameWords } from "#grader/model/names";
import { plainLine } from "../plain-text.ts";
import type { Gradebook } from "./gradebook.ts";
import { type Row, textAt } from "./sheet.ts";
import { ID_HEADINGS, NAME_HEADINGS } from "./sites.ts";

const NOT_FOR_SCORES = [
  ...ID_HEADINGS,
  ...NAME_HEADINGS,
  "",
  "id",
  "identifier",
  "section",
  "endoflineindicator",
];

/** The column with this whole heading, or with this title before the site's own additions. */
export function findColumn({ site, header, headings, top }: Gradebook, name: string | undefined): number {
  const totals = top.find(isPointsRow);
  const columns = header.cells
    .map((text, index) => ({
      index,
      text,
      title: site.suffix ? text.normalize("NFKC").replace(site.suffix, "").trim() : text,
    }))
    .filter(({ index }) => !NOT_FOR_SCORES.includes(headings[index] ?? ""))
    .filter(({ index }) => !site.onlyColumn || headings[index] === site.onlyColumn)
    .filter(({ index }) => nameKey(textAt(totals, index)) !== "readonly");
  // Words stay apart, so that "Project 1.5" is not "Project 15".
  const words = nameWords(name ?? "").join(" ");
  const is = (text: string): boolean => words !== "" && nameWords(text).join(" ") === words;
  // A Moodle worksheet is for one assignment, whose title it does not give.
  const isAnyName = site.onlyColumn !== undefined && !header.cells.some(is);
  const tiers = [
    columns.filter(({ text }) => text === name),
    columns.filter(({ text, title }) => isAnyName || is(text) || is(title)),
  ];
  const [found, ...others] = tiers.find((tier) => tier.length > 0) ?? [];
  if (found && others.length === 0) return found.index;

  const quoted = (texts: string[]): string => texts.map((text) => `"${plainLine(text)}"`).join(", ");
  if (found) {
    const all = quoted([found, ...others].map(({ text }) => text));
    throw new InputError(
      `Several columns fit "${name}": ${all}. Give --column one whole heading, or rename one.`,
    );
  }
  const assignments = columns.filter(({ text, title }) => text !== title);
  const choices = quoted((assignments.length > 0 ? assignments : columns).map(({ title }) => title));
  const lack =
    name === undefined
      ? "Say which column to fill with --column."
      : `No column for scores is named "${name}".`;
  const advice = choices ? `The gradebook has ${choices}.` : `Create it in ${site.title} and export again.`;
  throw new InputError(`${lack} ${advice}`);
}

/** What the column is out of, where the gradebook says. */
export function pointsPossible({ header, headings, top }: Gradebook, column: number): number | undefined {
  const maximum = headings.indexOf("maximumgrade");
  const written =
    /(?:MaxPoints:|Total Pts:(?: up to)?)\s*([\d.,]+)/i.exec(textAt(header, column))?.[1] ??
    top.map((row) => textAt(row, maximum)).find((text) => /^\d/.test(text)) ??
    textAt(top.find(isPointsRow), column);
  return /^\d+([.,]\d\d?|[.,]0{4,})?$/.test(written) ? Number(written.replace(",", ".")) : undefined;
}

/** Blackboard writes the display after the points: `[Total Pts: 50 Percentage]`. */
export function displayOf({ header }: Gradebook, column: number): string | undefined {
  return /\[Total Pts:(?: up to)?\s*[\d.,]+\s+([^\]]+)\]/i
    .exec(textAt(header, column))?.[1]
    ?.trim()
    .toLowerCase();
}

/** Canvas puts this row between the header and the students. */
export function isPointsRow(row: Row): boolean {
  return row.cells.some((text) => /^points[\s_]*possible:?$/i.test(text));
}
