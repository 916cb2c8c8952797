import { isUtf8 } from "node:buffer";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

export interface Cell {
  text: string;
  isQuoted: boolean;
  /** Byte offsets in the file, quotes included. */
  start: number;
  end: number;
}

export type Row = Cell[];

/** A CSV file that remembers where each cell lies, so that one can change and every other byte stay. */
export interface Sheet {
  bytes: Buffer;
  delimiter: string;
  encoding: BufferEncoding;
  /** False for a legacy encoding, of which only the ASCII can be read. */
  isUnicode: boolean;
  rows: Row[];
}

export interface Edit {
  row: Row;
  column: number;
  text: string;
}

/** Letters of a legacy encoding read as U+FFFD, which `looksLike` takes for any letter. */
export function readSheet(bytes: Buffer, delimiter: string): Sheet {
  // Blackboard's own export is UTF-16, and says so in its byte order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8";
  const width = Buffer.byteLength(delimiter, encoding);
  const rows: Row[] = [];
  let row: Row = [];
  let start = 0;
  parse(bytes, {
    bom: true,
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    cast(text, { bytes: end, quoting }) {
      row.push({ text: text.trim(), isQuoted: quoting, start, end });
      start = end + width;
      return text;
    },
    on_record(_, { bytes: end }) {
      rows.push(row);
      row = [];
      start = end;
      return null;
    },
  });
  return { bytes, delimiter, encoding, isUnicode: encoding !== "utf8" || isUtf8(bytes), rows };
}

export function edited({ bytes, delimiter, encoding }: Sheet, edits: Edit[]): Buffer {
  const widths = new Map<Row, number>();
  const leftToRight = edits.toSorted((a, b) => a.column - b.column);
  const splices = leftToRight.map(({ row, column, text }) => {
    const cell = row[column];
    const written = stringify([[text]], { delimiter, quoted: cell?.isQuoted, eof: false });
    if (cell) return { start: cell.start, end: cell.end, written };
    // Spreadsheets drop the empty cells at the end of a row.
    const end = row.at(-1)?.end ?? 0;
    const gap = delimiter.repeat(column + 1 - (widths.get(row) ?? row.length));
    widths.set(row, column + 1);
    return { start: end, end, written: gap + written };
  });
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const { start, end, written } of splices.sort((a, b) => a.start - b.start)) {
    pieces.push(bytes.subarray(copied, start), Buffer.from(written, encoding));
    copied = end;
  }
  return Buffer.concat([...pieces, bytes.subarray(copied)]);
}

export function textAt(row: Row, column: number): string {
  return row[column]?.text ?? "";
}
