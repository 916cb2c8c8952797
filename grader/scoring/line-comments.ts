import { type Decision, ofKind } from "../model/decision.ts";
import type { LineComment } from "../model/results.ts";
import type { SourceFile } from "../model/submission.ts";

/** The comments on lines of source, each at the nearest line that has the code it was written about. */
export function lineCommentsOf(decisions: Decision[], sources: SourceFile[]): LineComment[] | undefined {
  const comments = ofKind("line-comment", decisions).map(({ id, place, text }) => {
    const source = sources.find(({ name }) => name === place.file);
    const [line] = (source ? codeLines(source) : [])
      .flatMap((code, index) => (code === place.code ? index + 1 : []))
      .sort((a, b) => Math.abs(a - place.line) - Math.abs(b - place.line));
    return { id, file: place.file, line, text };
  });
  return comments.length > 0 ? comments : undefined;
}

export function codeLines({ text }: SourceFile): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim().slice(0, 200));
}
