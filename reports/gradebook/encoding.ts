import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { fold } from "#grader/model/names";

/** What spreadsheets save as plain "CSV", by the computer's language. Of two that read alike, the first counts. */
const CODE_PAGES = [
  ...[1252, 1250, 1254, 1257, 1258, 1251, 1253, 1255, 1256, 874].map((number) => `windows-${number}`),
  ...["macintosh", "iso-8859-2", "gbk", "big5", "shift_jis", "euc-kr"],
];
const MAX_WORDS = 1000;

/** A file in a form whose separators and quotes are single bytes. */
export interface Encoded {
  bytes: Buffer;
  /** Left out for Unicode. */
  codePage?: string;
  /** Turns such bytes back into the file's own form. */
  restore(bytes: Buffer): Buffer;
}

/** A file does not name its code page. It is the one in which its words are the `known` ones: the class's names. */
export function encodedOf(file: Buffer, known: string[]): Encoded {
  const mark = file.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff") {
    const restore = (bytes: Buffer): Buffer => {
      const wide = Buffer.from(`\ufeff${bytes}`, "utf16le");
      return mark === "fffe" ? wide : wide.swap16();
    };
    return { bytes: Buffer.from(legacyHookDecode(file)), restore };
  }
  return {
    bytes: file,
    codePage: isUtf8(file) ? undefined : codePageOf(file, known),
    restore: (bytes) => bytes,
  };
}

/** `raw` has a character for each byte. */
export function decoded(raw: string, codePage?: string): string {
  return /\P{ASCII}/u.test(raw) ? legacyHookDecode(Buffer.from(raw, "latin1"), codePage) : raw;
}

function codePageOf(file: Buffer, known: string[]): string | undefined {
  const words = new Set<string>();
  for (const [word] of file.toString("latin1").matchAll(/[@-~\x80-\xff]{1,99}/g))
    if (/\P{ASCII}/u.test(word) && words.add(word).size === MAX_WORDS) break;
  const exact = known.join("\n").normalize().toLowerCase();
  const folded = fold(exact);
  const weightOf = (word: string): number =>
    exact.includes(word) ? 2 : Number(word.length > 3 && folded.includes(fold(word)));
  const weights = CODE_PAGES.map((page) =>
    [...words].reduce((sum, word) => sum + weightOf(decoded(word, page).normalize().toLowerCase()), 0),
  );
  return CODE_PAGES[weights.indexOf(Math.max(...weights))];
}
