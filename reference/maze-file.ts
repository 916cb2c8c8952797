/** A maze file that cannot be read, or that breaks a rule of the handout. */
export class MazeError extends Error {
  override name = "MazeError";

  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(`line ${line}: ${cause}`);
  }
}

export interface Line {
  number: number;
  text: string;
}

/** A rule that a maze breaks, and the index of the row where it does. */
export interface Violation {
  rule: string;
  row: number;
}

/** The lines of a file, without blank ones or trailing spaces. */
export function linesIn(file: string): Line[] {
  return file
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trimEnd() }))
    .filter((line) => line.text !== "");
}

/** The lines of a maze file from its first pair of numbers on. */
export function mazeLines(file: string): Line[] {
  const lines = linesIn(file);
  const first = lines.findIndex((line) => pairOn(line));
  if (first < 0) throw new MazeError(1, "a maze file starts with its size, two numbers such as 4 4.");
  return lines.slice(first);
}

export function pairOn(line: Line | undefined): [number, number] | undefined {
  const [, first, second] = /^\s*(-?\d+)(?:\s*[,;x×]\s*|\s+)(-?\d+)$/i.exec(line?.text ?? "") ?? [];
  return first && second ? [Number(first), Number(second)] : undefined;
}

export function refuseStrays(lines: Line[], stray: RegExp, allowed: string): void {
  for (const { number, text } of lines) {
    const match = stray.exec(text);
    if (!match) continue;
    const code = match[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const name = match[0] === "\t" ? "tab" : /[!-~]/.test(match[0]) ? `"${match[0]}"` : `U+${code}`;
    throw new MazeError(
      number,
      `stray character ${name} at position ${match.index + 1}; use only ${allowed}.`,
    );
  }
}

export function refuseRowCount(rows: Line[], expected: number, header: Line): void {
  if (rows.length === expected) return;
  const line = rows[expected] ?? rows.at(-1) ?? header;
  throw new MazeError(
    line.number,
    `line ${header.number} gives ${expected} rows, but there are ${rows.length}.`,
  );
}
