import { CsvError } from "csv-parse/sync";
import { InputError } from "#grader/model/errors";
import { type Row, readSheet, type Sheet } from "./sheet.ts";
import { SITES, type Site } from "./sites.ts";
import { lettersOf } from "./spelling.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_ROWS = 50;

export interface Gradebook {
  sheet: Sheet;
  site: Site;
  header: Row;
  /** The header's cells as `lettersOf` gives them. */
  headings: string[];
  /** The rows below the header. */
  body: Row[];
}

/** Finds the separator, and the header below any title rows, by which of them gives a site's headings. */
export function readGradebook(bytes: Buffer): Gradebook {
  if (["PK\x03\x04", "\xd0\xcf\x11\xe0"].includes(bytes.toString("latin1", 0, 4))) {
    throw new InputError("The gradebook is a spreadsheet workbook. Save it as CSV and give that file.");
  }
  let damage: CsvError | undefined;
  for (const delimiter of DELIMITERS) {
    try {
      const gradebook = gradebookIn(readSheet(bytes, delimiter));
      if (gradebook) return gradebook;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      damage ??= error;
    }
  }
  throw new InputError(
    damage
      ? `The gradebook is not valid CSV (${damage.message}). Export it again.`
      : "The gradebook has no header that Canvas (Student, ID), Brightspace (OrgDefinedId or Username), " +
          "Moodle (Identifier, Grade) or Blackboard (Username) writes. Give the site's CSV export, in English.",
  );
}

function gradebookIn(sheet: Sheet): Gradebook | undefined {
  for (const [index, header] of sheet.rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const headings = header.map((cell) => lettersOf(cell.text));
    const site = headings.filter(Boolean).length > 1 && SITES.find((each) => each.isHeader(headings));
    if (site) return { sheet, site, header, headings, body: sheet.rows.slice(index + 1) };
  }
  return undefined;
}
