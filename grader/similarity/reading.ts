import { crc32 } from "node:zlib";

/** A token, a word of a comment, a name, a string, a line's spacing or a mistake. */
export interface Item {
  /** What is compared. */
  key: string;
  /** Counted from 0 through all the files of the submission. */
  line: number;
  /** How a page quotes it. */
  quote?: string;
  /** A name that the student was free to choose. */
  isName?: boolean;
}

/** One kind of evidence in a submission. A piece is the hash of an item with its neighbours. */
export interface Reading {
  /** For each item, in order. */
  pieces: Int32Array;
  lines: Uint32Array;
  quotes: string[];
  /** The pieces that the starter lacks, each once, sorted. */
  own: Int32Array;
}

/** A piece takes `reach` neighbours on each side, from its own passage alone, so passages may be reordered. */
export function readingOf(passages: Item[][], reach: number, starter?: Reading): Reading {
  const pieces = Int32Array.from(
    passages.flatMap((items) =>
      items.map((_, at) => pieceOf(items.slice(Math.max(0, at - reach), at + reach + 1))),
    ),
  );
  const own = new Set(pieces);
  for (const piece of starter?.own ?? []) own.delete(piece);
  const items = passages.flat();
  return {
    pieces,
    lines: Uint32Array.from(items, ({ line }) => line),
    quotes: items.flatMap(({ quote }) => quote ?? []),
    own: Int32Array.from(own).sort(),
  };
}

/** Names are numbered, so `a = a + b` reads as `x = x + y` does, and not as `x = y + z`. */
function pieceOf(run: Item[]): number {
  const keys = run.map(({ key }) => key);
  return crc32(run.map(({ key, isName }) => (isName ? `#${keys.indexOf(key)}` : key)).join(" "));
}
