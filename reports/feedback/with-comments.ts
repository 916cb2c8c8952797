import { isUtf8 } from "node:buffer";
import { visibleText } from "../plain-text.ts";
import { commentPlaces } from "./comment-places.ts";

/** Starts every added line, so that students can search for them. */
export const MARK = "//>";
const WIDTH = 100;

export interface SourceComment {
  /** It goes above this line, or as near above as is safe. Left out, it goes to the top. */
  line?: number;
  text: string;
}

/** Adds comment lines to a C++ file, in its own encoding and line ends. No other byte changes, nor the program. */
export function withComments(bytes: Buffer, comments: SourceComment[]): Buffer {
  const { mark, text, encode, spell } = opened(bytes);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const end = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  let free = 0;
  const places = commentPlaces(lines).map((isFree, index) => {
    if (isFree) free = index;
    return free;
  });
  const above = new Map<number, string[]>();
  for (const { line = 1, text } of comments) {
    const at = places[line - 1] ?? places.at(-1) ?? 0;
    if (!above.get(at)?.push(text)) above.set(at, [text]);
  }
  const commented = lines.map((line, index) => {
    const added = above.get(index)?.join("\n\n");
    if (added === undefined) return line;
    // A lone CR before the student's LF would make one line end of the two.
    const ending = line.startsWith("\n") && end === "\r" ? "\n" : end;
    return (
      visibleText(added)
        .split("\n")
        .flatMap(wrapped)
        .map((each) => asComment(spell(each.trimEnd())) + ending)
        .join("") + line
    );
  });
  return Buffer.concat([mark, encode(commented.join(""))]);
}

/** Text that neither ends or starts a block comment, nor continues on the next line. */
function asComment(text: string): string {
  const inert = text.replace(/\*(?=\/)|\/(?=\*)|\?\?(?=\/)/g, "$& ").replace(/\\[ \t]*$/, "\\ //");
  return inert === "" ? MARK : `${MARK} ${inert}`;
}

/** Breaks prose at spaces. Mazes and output, which are indented further, stay as they are. */
function wrapped(line: string): string[] {
  const indent = /^ */.exec(line)?.[0] ?? "";
  if (line.length <= WIDTH || indent.length > 2 || / {3}/.test(line)) return [line];
  const pieces = line.match(new RegExp(String.raw`\S.{0,${WIDTH - 4}}(?= |$)|\S+`, "g")) ?? [];
  return pieces.map((piece, index) => (index === 0 ? indent : "  ") + piece);
}

interface Opened {
  /** The byte-order mark, which stays in front. */
  mark: Buffer;
  /** One character for each byte, or for each unit of UTF-16. */
  text: string;
  encode(text: string): Buffer;
  /** Writes a comment as `text` is written. */
  spell(comment: string): string;
}

function opened(bytes: Buffer): Opened {
  const [start = ""] = /^(\xff\xfe|\xfe\xff|\xef\xbb\xbf)/.exec(bytes.toString("latin1", 0, 3)) ?? [];
  const [mark, body] = [bytes.subarray(0, start.length), bytes.subarray(start.length)];
  if (start.length !== 2) {
    const spell = isUtf8(bytes) ? (comment: string) => Buffer.from(comment).toString("latin1") : inAscii;
    return { mark, text: body.toString("latin1"), encode: (text) => Buffer.from(text, "latin1"), spell };
  }
  const units = body.length - (body.length % 2);
  const ordered = (each: Buffer): Buffer => (start === "\xfe\xff" ? Buffer.from(each).swap16() : each);
  return {
    mark,
    text: ordered(body.subarray(0, units)).toString("utf16le"),
    encode: (text) => Buffer.concat([ordered(Buffer.from(text, "utf16le")), body.subarray(units)]),
    spell: (comment) => comment,
  };
}

/** Nothing tells which legacy encoding a file is in, and all of them share ASCII. */
function inAscii(comment: string): string {
  return comment
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\P{ASCII}/gu, (letter) => `<U+${letter.codePointAt(0)?.toString(16).toUpperCase()}>`);
}
