import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { textOf } from "#grader/model/submission";
import { isUtf16 } from "../compiles.ts";
import { errorsIn, type Mend, type Way } from "./mend.ts";

const utf16: Way = (source) => {
  if (!isUtf16(source)) return [];
  const text = Buffer.from(textOf(Buffer.from(source.text, "latin1"))).toString("latin1");
  return [{ start: 0, end: source.text.length, text }];
};

const TABLE = /\{\\(?:\*|fonttbl|colortbl|stylesheet|info)(?:[^{}]|\{[^{}]*\})*\}/g;
const CONTROL = /\\'(\w\w)|\\u(\d+) ?\??|\\([a-z]+)-?\d* ?|\\\r?([\s\S])|[{}\r\n]/g;
const WORDS: Record<string, string> = {
  par: "\n",
  line: "\n",
  tab: "\t",
  ldblquote: '"',
  rdblquote: '"',
  lquote: "'",
  rquote: "'",
  endash: "-",
};

/** TextEdit and WordPad save RTF whatever the file is called. */
const richText: Way = ({ text }) => {
  if (!text.startsWith("{\\rtf")) return [];
  const plain = text.replace(TABLE, "").replace(CONTROL, (_, byte, code, word, escaped) => {
    if (byte) return String.fromCharCode(Number.parseInt(byte, 16));
    if (code) return code === "8232" ? "\n" : " ";
    return escaped ?? (Object.hasOwn(WORDS, word) ? WORDS[word] : "");
  });
  return [{ start: 0, end: text.length, text: plain.replaceAll("\0", "") }];
};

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
const pastedCharacters: Way = (source, broken) => {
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
};

const codeFence: Way = ({ text }, { errors }) =>
  Array.from(errors.length > 0 ? text.matchAll(/^[ \t]*```.*/gm) : [], ({ 0: fence, index }) => ({
    start: index,
    end: index + fence.length,
    text: "",
  }));

export const plainText: Mend = {
  says: "Made plain text of what came from a document or an editor, such as curly quotes, no-break spaces or UTF-16.",
  ways: [utf16, richText, codeFence, pastedCharacters],
};
