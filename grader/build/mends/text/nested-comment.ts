import type { Splice } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

const PIECE = /\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\*[\s\S]*?\*\/|\*\/(?![/*])/g;

/** Code that was commented out with a comment inside it, whose end ends both. */
export const nestedComment: Mend = {
  says: "Let a comment that holds another run to its own end.",
  splices(source, broken) {
    if (errorsIn(source, broken).length === 0) return [];
    const splices: Splice[] = [];
    let start: number | undefined;
    for (const { 0: piece, index } of source.root.text.matchAll(PIECE)) {
      if (piece.startsWith("/*") && piece.includes("/*", 2)) start = index + 2;
      if (piece !== "*/" || start === undefined) continue;
      splices.push({ start, end: index, text: source.text.slice(start, index).replace(/\/\*|\*\//g, "**") });
      start = undefined;
    }
    return splices;
  },
};
