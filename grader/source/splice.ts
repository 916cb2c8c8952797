/** Puts `text` in place of the bytes from `start` to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export function insertAt(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** Splices that start at the same offset keep their order. */
export function spliced(text: string, splices: Splice[]): string {
  let from = 0;
  const pieces = splices
    .toSorted((a, b) => a.start - b.start)
    .map((splice) => {
      const before = text.slice(from, splice.start);
      from = Math.max(from, splice.end);
      return before + splice.text;
    });
  return pieces.join("") + text.slice(from);
}
