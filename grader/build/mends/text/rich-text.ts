import type { Mend } from "../mend.ts";

const TABLE = /\{\\(?:\*|fonttbl|colortbl|stylesheet|info)(?:[^{}]|\{[^{}]*\})*\}/g;
const PIECE = /\\'(\w\w)|\\u(\d+) ?\??|\\([a-z]+)-?\d* ?|\\\r?([\s\S])|[{}\r\n]/g;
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
export const richText: Mend = {
  says: "Saved as plain text what was saved as rich text.",
  splices({ text }) {
    if (!text.startsWith("{\\rtf")) return [];
    const plain = text.replace(TABLE, "").replace(PIECE, (_, byte, code, word, escaped) => {
      if (byte) return String.fromCharCode(Number.parseInt(byte, 16));
      if (code) return code === "8232" ? "\n" : " ";
      return escaped ?? (Object.hasOwn(WORDS, word) ? WORDS[word] : "");
    });
    return [{ start: 0, end: text.length, text: plain.replaceAll("\0", "") }];
  },
};
