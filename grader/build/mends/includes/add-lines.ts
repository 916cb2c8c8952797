import type { Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { lineEnd, offsetOf, tokensOf } from "../tokens.ts";

/** Adds lines after the directives that a file's code starts with: under its header comment, and inside its guard. */
export function addLines(source: Source, lines: string[]): Splice[] {
  if (lines.length === 0) return [];
  const text = [...new Set(lines)].join("\n");
  const first = tokensOf(source)[0];
  const directive = source.root
    .all("#include", "#define", "preproc_directive")
    .findLast(({ start }) => start < (first?.start ?? Infinity));
  return directive
    ? [insertAt(lineEnd(source, directive.start), `\n${text}`)]
    : [insertAt(offsetOf(source, first?.line ?? 1), `${text}\n`)];
}
