import { errorsIn, type Mend } from "../mend.ts";
import { offsetOf } from "../tokens.ts";

/** One slash, backslashes or a `#`, after a finished statement. */
const WRONG_MARK = /^((?:"[^"\r\n]*"|[^"\r\n/])*?[;{}][ \t]*)(?:\/ \/|\\\\?|#|\/(?![/*]))(?=[ \t]*[a-z])/i;

export const commentMark: Mend = {
  says: "Started a comment with //.",
  splices: (source, broken) =>
    [...new Set(errorsIn(source, broken).map(({ line }) => line))].flatMap((line) => {
      const lineStart = offsetOf(source, line);
      const [whole, code] = WRONG_MARK.exec(source.text.slice(lineStart, lineStart + 300)) ?? [];
      return whole && code
        ? { start: lineStart + code.length, end: lineStart + whole.length, text: "//" }
        : [];
    }),
};
