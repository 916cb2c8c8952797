import { insertAt } from "#grader/source/splice";
import { LIBRARY_NAMES } from "../library-names.ts";
import { errorsIn, type Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

const KEYWORD =
  /\b(const|static|inline|friend|virtual|explicit|unsigned|long|int|char|bool|void|double|auto|class|struct|enum|typedef|using|namespace|return|else|do|try|new|delete|throw|case|default|break|continue|public|private|protected|and|or|not)\b/g;

/** A comment that wrapped onto a second line, or lost a slash. */
export const unmarkedComment: Mend = {
  says: "Marked a line of words as the comment that it is.",
  splices(source, broken) {
    const lines = source.root.text.split("\n");
    const classes = broken.sources.flatMap((each) => each.classes).map(({ name }) => name);
    const marked = new Set<number>();
    const starts = tokensOf(source).filter(({ text, line, startsLine }, index, tokens) => {
      const before = tokens[index - 1];
      if (!startsLine || (before && !marked.has(before.line) && !/^[;{}:]$/.test(before.text))) return false;
      const followsComment = marked.has(line - 1) || (lines[line - 2] ?? "").includes("//");
      const mayBeType =
        classes.includes(text) || (LIBRARY_NAMES.has(text) && LIBRARY_NAMES.get(text)?.next !== "(");
      return isProse(lines[line - 1]?.trim() ?? "", followsComment && !mayBeType) && marked.add(line);
    });
    if (!errorsIn(source, broken).some(({ line }) => marked.has(line))) return [];
    return starts.map(({ text, start }) => insertAt(start, text === "/" ? "/" : "// "));
  },
};

function isProse(line: string, goesOnFromComment: boolean): boolean {
  if (/^(\/|\\\\|\*+( [^;]*$|\/|$)|-{4}|={8})/.test(line)) return true;
  const code = line.replace(/\/\/.*/, "");
  if (/[{}=;]|<<|>>|\w\(/.test(code)) return false;
  // C++ never has three names in a row.
  if (/\w\s+\w+\s+\w|\bthe\s+\w/i.test(code.replace(KEYWORD, ""))) return true;
  return (
    goesOnFromComment && /^[\w\s.,:/#'-]+$/.test(code) && !code.includes("::") && code.search(KEYWORD) !== 0
  );
}
