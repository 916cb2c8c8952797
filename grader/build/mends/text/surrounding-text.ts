import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

const CODE = /^\s*(#\s*(include|if|pragma|define)|using\s|class\s+\w+\s*(\{|$))|[{}]|;\s*(\/\/.*)?$/;
const UNFINISHED = /\/\*|^\s*#?\s*\w+\s*[<"][\w./]+[>"]|^\s*#\s*\w+( \w+)?\s*$|\w\(/;
const LAST_LINE = /^\s*(#\s*endif|.*\}\s*;?\s*(\/[/*].*)?$)/;
/** Neither a blank nor a byte-order mark. */
const VISIBLE = /[^\s\xef\xbb\xbf]/;
const COMMENT = /\/\/.*|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\//g;

/** A name or a file's title above the code, or a sample run pasted below it. */
export const surroundingText: Mend = {
  says: "Marked the text above or below the code as a comment.",
  splices(source, broken) {
    if (errorsIn(source, broken).length === 0) return [];
    const bare = source.text.replace(COMMENT, (text) =>
      text.replace(/[^\r\n]/g, text.startsWith("/") ? " " : '"'),
    );
    const lines = [...bare.matchAll(/^.*/gm)];
    const first = lines.findIndex(([line]) => CODE.test(line));
    const last = lines.findLastIndex(([line]) => LAST_LINE.test(line));
    const above = /^\s*(#|using)/.test(lines[first]?.[0] ?? "") ? lines.slice(0, first) : [];
    const below = last === -1 ? [] : lines.slice(last + 1);
    return [above, below]
      .flatMap((text) => (text.some(([line]) => CODE.test(line) || UNFINISHED.test(line)) ? [] : text))
      .filter(([line]) => VISIBLE.test(line))
      .map(({ 0: line, index }) => insertAt(index + line.search(VISIBLE), "// "));
  },
};
