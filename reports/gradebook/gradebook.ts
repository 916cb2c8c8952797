import { CsvError } from "csv-parse/sync";
import { InputError } from "#grader/model/errors";
import { nameKey } from "#grader/model/names";
import { encodedOf } from "./encoding.ts";
import { eachRow, type Row, type Sheet } from "./sheet.ts";
import { SITES, type Site } from "./sites.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const TOP_ROWS = 100;

export interface Gradebook {
  sheet: Sheet;
  site: Site;
  header: Row;
  /** The header's cells as `nameKey` gives them. */
  headings: string[];
  /** The first rows below the header, which tell how the columns are written. */
  top: Row[];
}

/** Finds the separator, and the header below any title rows, by which of them gives a site's headings. */
export function readGradebook(bytes: Buffer, knownNames: string[]): Gradebook {
  if (["PK\x03\x04", "\xd0\xcf\x11\xe0"].includes(bytes.toString("latin1", 0, 4))) {
    throw new InputError("The gradebook is a spreadsheet workbook. Save it as CSV and give that file.");
  }
  const encoded = encodedOf(bytes, knownNames);
  let damage: CsvError | undefined;
  for (const delimiter of DELIMITERS) {
    try {
      const gradebook = gradebookIn({ ...encoded, delimiter });
      if (gradebook) return gradebook;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      damage ??= error;
    }
  }
  if (damage) throw notCsv(damage);
  throw new InputError(
    "The gradebook has no header that Canvas (Student, ID), Brightspace (OrgDefinedId or Username), " +
      "Moodle (Identifier, Grade) or Blackboard (Username) writes. Give the site's CSV export, in English.",
  );
}

/** Visits the header and every row below it. */
export function eachRowOf({ sheet, header }: Gradebook, visit: (row: Row) => void): void {
  try {
    eachRow(sheet, visit, { from: header.start });
  } catch (error) {
    throw error instanceof CsvError ? notCsv(error) : error;
  }
}

function notCsv({ message }: CsvError): InputError {
  return new InputError(`The gradebook is not valid CSV (${message}). Export it again.`);
}

function gradebookIn(sheet: Sheet): Gradebook | undefined {
  const rows: Row[] = [];
  eachRow(sheet, (row) => rows.push(row), { rows: TOP_ROWS });
  for (const [index, header] of rows.entries()) {
    const headings = header.cells.map(nameKey);
    const site = headings.filter(Boolean).length > 1 && SITES.find((each) => each.isHeader(headings));
    if (site) return { sheet, site, header, headings, top: rows.slice(index + 1) };
  }
  return undefined;
}
