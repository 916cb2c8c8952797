import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { errorsIn, type Mend } from "../mend.ts";

const PLAIN: [pasted: RegExp, typed: string][] = [
  [/[“”„″]/g, '"'],
  [/[‘’′]/g, "'"],
  [/[‐‑–—−]/g, "-"],
  [/→/g, "->"],
  [/×/g, "*"],
  [/\u037e/g, ";"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/≠/g, "!="],
  [/\p{Zs}/gu, " "],
  [/\p{Cf}|\cZ/gu, ""],
];

/** A comment, a string, a character, or a run of bytes outside them. Any kind of quote may open or close. */
const PIECE =
  /\/\/.*|\/\*[\s\S]*?\*\/|(")((?:\\.|“[^"”\n]*”|[^"“”\\\n])*)["“”]|([“”„])((?:\\.|[^"“”\\\n])*)["“”]|(['‘’])(\\?.)['‘’]|[^ -~\t\r\n]+/g;

/** What stands inside comments and strings stays as it is. */
export const pastedCharacters: Mend = {
  says: "Retyped characters that came from a document, such as curly quotes and no-break spaces.",
  splices(source, broken) {
    if (errorsIn(source, broken).length === 0) return [];
    const bytes = Buffer.from(source.text, "latin1");
    const pasted = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
    const typed = pasted.replace(PIECE, (piece, _open, straight, _curly, curled, _quote, character, at) => {
      if (piece.startsWith("/")) return piece;
      if (character !== undefined) return `'${character}'`;
      if ((straight ?? curled) !== undefined) return `"${straight ?? curled}"`;
      // A word processor turns the two hyphens of `row--` into one dash.
      if (/^[–—] *[;)]/.test(pasted.slice(at, at + 4))) return "--";
      return PLAIN.reduce((text, [from, to]) => text.replace(from, to), piece).normalize("NFKC");
    });
    if (typed === pasted) return [];
    return [{ start: 0, end: source.text.length, text: Buffer.from(typed).toString("latin1") }];
  },
};
