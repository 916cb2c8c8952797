import type { Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { errorLines, errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/** What a missed Ctrl+S or an editor's `:wq` leaves after a finished line. */
const strayKey: Way = (source, broken) => {
  const lines = errorsIn(
    source,
    broken,
    /^stray|^missing terminating|not declared|does not name a type|^expected/,
  ).map(({ line }) => line);
  return tokensOf(source).flatMap((token, index, tokens) => {
    const before = tokens[index - 1];
    if (!lines.includes(token.line) || (before && !/^[;{}]$/.test(before.text))) return [];
    const [typed] =
      /^([a-zA-Z`\\@$~.,/\]']|:wq?|:x)(?=[ \t]*(\/\/.*)?(\n|$))/.exec(
        source.root.text.slice(token.start, token.start + 200),
      ) ?? [];
    return typed ? replace({ start: token.start, end: token.start + typed.length }, "") : [];
  });
};

const TWICE = /^redefinition of|^redeclaration of|cannot be overloaded|^multiple definition of/;

/** Only a copy that is the same token for token. A variable's must stand right after it, or its value might be set again. */
const pastedTwice: Way = (source, broken) => {
  const lines = errorLines(source, broken, TWICE);
  if (lines.length === 0) return [];
  return source.root
    .all("function_definition", "field_declaration", "declaration", "class_specifier", "struct_specifier")
    .filter((node) =>
      lines.some((line) => line >= node.line && line <= (node.field("body")?.line ?? node.endLine)),
    )
    .filter((node) => {
      const earlier = node.parent?.parts.filter(({ end }) => end <= node.start) ?? [];
      const originals = node.closest("compound_statement") ? earlier.slice(-1) : earlier;
      return originals.some((each) => codeOf(each, source) === codeOf(node, source));
    })
    .map((node) => replace(node, ""));
};

function codeOf(node: Syntax, source: Source): string {
  return tokensOf(source)
    .flatMap(({ start, text }) => (start >= node.start && start < node.end ? text : []))
    .join(" ");
}

export const accidents: Mend = {
  says: "Took out a stray key at the end of a line, or the second copy of code that was pasted twice.",
  ways: [strayKey, pastedTwice],
};
