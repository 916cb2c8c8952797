import type { Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { errorsIn, type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

const TWICE = /^redefinition of|^redeclaration of|cannot be overloaded|^multiple definition of/;

/** Only a copy that is the same token for token. A variable's must stand right after it, or its value might be set again. */
export const pastedTwice: Mend = {
  says: "Took out the second copy of code that was pasted twice.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, TWICE).map(({ line }) => line);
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
  },
};

function codeOf(node: Syntax, source: Source): string {
  return tokensOf(source)
    .flatMap(({ start, text }) => (start >= node.start && start < node.end ? text : []))
    .join(" ");
}
