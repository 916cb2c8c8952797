import { stripVTControlCharacters } from "node:util";

/** Output as a terminal would show it, without colours and cursor moves. */
export function withoutEscapes(output: string): string {
  return stripVTControlCharacters(output).replace(/[\r\0]/g, "");
}

/** The lines that show something. Each symbol is one UTF-16 unit, so that an emoji takes one column. */
export function linesOf(output: string): string[] {
  return withoutEscapes(output)
    .replace(/[\u{10000}-\u{10FFFF}]/gu, (symbol) =>
      String.fromCharCode(0x2500 + ((symbol.codePointAt(0) ?? 0) % 0x200)),
    )
    .split("\n")
    .filter((line) => line !== "");
}

/** A row of a grid without the label in front of it, such as `Row 3:` or `12 |`. */
export function withoutRowLabel(line: string): string {
  return line.replace(/^\s*(?:(?:row|line|r)\s*#?)?[[(]?\s*\d+[\])]?(?:\s*(?:[:|)>]|[-=]>))?/i, "");
}
