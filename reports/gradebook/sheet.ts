import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decoded, type Encoded } from "./encoding.ts";

export interface Row {
  cells: string[];
  /** Byte offsets in the sheet. They take in the line end, and any empty lines before the row. */
  start: number;
  end: number;
}

/** A CSV file in which a cell can change while every other byte stays. */
export interface Sheet extends Encoded {
  delimiter: string;
}

export interface Edit {
  row: Row;
  column: number;
  text: string;
}

const BYTE_ORDER_MARK = "efbbbf";

/** Visits the rows from the offset `from` on, and keeps none, so that a large gradebook takes little memory. */
export function eachRow(
  sheet: Sheet,
  visit: (row: Row) => void,
  part: { from?: number; rows?: number },
): void {
  const { bytes, delimiter, codePage } = sheet;
  const from = part.from ?? (bytes.toString("hex", 0, 3) === BYTE_ORDER_MARK ? 3 : 0);
  let start = from;
  parse(bytes.subarray(from), {
    encoding: "latin1",
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    to: part.rows,
    on_record(record: string[], { bytes: read }) {
      const end = from + read;
      visit({ cells: record.map((raw) => decoded(raw, codePage).trim()), start, end });
      start = end;
      return null;
    },
  });
}

export function edited(sheet: Sheet, edits: Edit[]): Buffer {
  const byRow = new Map<Row, Edit[]>();
  for (const edit of edits) if (!byRow.get(edit.row)?.push(edit)) byRow.set(edit.row, [edit]);
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const [row, own] of [...byRow].sort(([a], [b]) => a.start - b.start)) {
    const raw = sheet.bytes.toString("latin1", row.start, row.end);
    pieces.push(sheet.bytes.subarray(copied, row.start), Buffer.from(editedRow(raw, own, sheet), "latin1"));
    copied = row.end;
  }
  return sheet.restore(Buffer.concat([...pieces, sheet.bytes.subarray(copied)]));
}

function editedRow(raw: string, edits: Edit[], { delimiter, codePage }: Sheet): string {
  const start = raw.search(/[^\r\n]/);
  const line = raw.slice(start).replace(/(\r\n|\r|\n)$/, "");
  // The cells as they were written, with their quotes.
  const pattern = new RegExp(`((?:"[^"]*")*[^${delimiter}]*)[${delimiter}]`, "g");
  const cells = Array.from((line + delimiter).matchAll(pattern), ([, cell]) => cell);
  for (const { column, text } of edits) {
    const written = stringify([[text]], { delimiter, quoted: cells[column]?.startsWith('"'), eof: false });
    // Spreadsheets drop the empty cells at the end of a row, so this may add some.
    cells[column] = codePage ? written.replace(/\P{ASCII}/gu, "?") : Buffer.from(written).toString("latin1");
  }
  return raw.slice(0, start) + cells.join(delimiter) + raw.slice(start + line.length);
}

export function textAt(row: Row | undefined, column: number): string {
  return row?.cells[column] ?? "";
}

/** The row in a form to keep. As one string, a wide row takes a tenth of the memory. */
export function packed({ cells, start, end }: Row): Row {
  const text = JSON.stringify(cells);
  return {
    start,
    end,
    get cells() {
      return JSON.parse(text);
    },
  };
}
