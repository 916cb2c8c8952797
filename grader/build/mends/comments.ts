import { insertAt } from "#grader/source/splice";
import { LIBRARY_NAMES } from "./library.ts";
import { errorsIn, type Mend, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

const COMMENT = /\/\/.*|"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?(?:\*\/|$)/g;
/** A directive, or a line that ends as code does and has no star in front. */
const CODE_LINE =
  /\s*\n[ \t]*(#[ \t]*[a-z]|(?![\s*]).*(;|\{|\)(\s*const)?\s*\n\s*\{)[ \t]*(\n|$)|(class|struct) \w+\s*\{)/;

/** It runs to the end of the file, or takes the code up to the end of the next comment with it. */
const unclosedComment: Way = (source) =>
  [...source.root.text.matchAll(COMMENT)].flatMap(({ 0: comment, index }) => {
    const next = comment.indexOf("/*", 2);
    if (!comment.startsWith("/*") || (comment.endsWith("*/") && next === -1)) return [];
    const end = comment.slice(0, next === -1 ? undefined : next).search(CODE_LINE);
    return end === -1 ? [] : insertAt(index + end, " */");
  });

const CODE = /^\s*(#\s*(include|if|pragma|define)|using\s|class\s+\w+\s*(\{|$))|[{}]|;\s*(\/\/.*)?$/;
const UNFINISHED = /\/\*|^\s*#?\s*\w+\s*[<"][\w./]+[>"]|^\s*#\s*\w+( \w+)?\s*$|\w\(/;
const LAST_LINE = /^\s*(#\s*endif|.*\}\s*;?\s*(\/[/*].*)?$)/;
const VISIBLE = /\S/;

/** A name or a file's title above the code, or a sample run pasted below it. */
const surroundingText: Way = (source, broken) => {
  if (errorsIn(source, broken).length === 0) return [];
  const bare = source.text
    .replace(/^\xef\xbb\xbf/, "   ")
    .replace(COMMENT, (text) => text.replace(/[^\r\n]/g, text.startsWith("/") ? " " : '"'));
  const lines = [...bare.matchAll(/^.*/gm)];
  const first = lines.findIndex(([line]) => CODE.test(line));
  const last = lines.findLastIndex(([line]) => LAST_LINE.test(line));
  const above = /^\s*(#|using)/.test(lines[first]?.[0] ?? "") ? lines.slice(0, first) : [];
  const below = last === -1 ? [] : lines.slice(last + 1);
  return [above, below]
    .flatMap((text) => (text.some(([line]) => CODE.test(line) || UNFINISHED.test(line)) ? [] : text))
    .filter(([line]) => VISIBLE.test(line))
    .map(({ 0: line, index }) => insertAt(index + line.search(VISIBLE), "// "));
};

const KEYWORD =
  /\b(const|static|inline|friend|virtual|explicit|unsigned|long|int|char|bool|void|double|auto|class|struct|enum|typedef|using|namespace|return|else|do|try|new|delete|throw|case|default|break|continue|public|private|protected|and|or|not)\b/g;

/** A comment that wrapped onto a second line, or lost a slash. */
const unmarkedComment: Way = (source, broken) => {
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

export const comments: Mend = {
  says: "Marked as a comment the words that are no code, or closed a comment where the code starts again.",
  ways: [unclosedComment, surroundingText, unmarkedComment],
};
