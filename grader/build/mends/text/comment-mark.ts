import type { Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

/** One slash, backslashes or a `#`, before words. */
const WRONG_MARK = /^([ \t]*)(?:\/ \/|\\\\?|#|\/(?![/*]))(?=[ \t]*[a-z]{2})/i;

export const commentMark: Mend = {
  says: "Started a comment with //.",
  splices: (source, { errors }) =>
    tokensOf(source).flatMap(({ text, end }) => {
      if (errors.length === 0 || !/^[;{}]$/.test(text)) return [];
      const [whole, blanks = ""] = WRONG_MARK.exec(source.text.slice(end, end + 100)) ?? [];
      return whole ? { start: end + blanks.length, end: end + whole.length, text: "//" } : [];
    }),
};
