import type { Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

const CONFLICT = /^<{7}.*\r?\n((?:.*\r?\n)*?)={7}\r?\n((?:.*\r?\n)*?)>{7}.*(?:\r?\n)?/dgm;

/** Where the two sides hold different code, only the student knows which is meant. */
export const mergeConflict: Mend = {
  says: "Took out git's conflict markers, where both sides hold the same code.",
  splices(source) {
    const codeIn = ([from, to]: number[] = []): string =>
      tokensOf(source)
        .flatMap(({ start, text }) => (start >= Number(from) && start < Number(to) ? text : []))
        .join(" ");
    return [...source.text.matchAll(CONFLICT)].flatMap(
      ({ 0: whole, 1: ours = "", 2: theirs = "", index, indices }) => {
        const code = codeIn(indices?.[1]);
        if (code !== codeIn(indices?.[2])) return [];
        // Comments and includes can stand side by side.
        return { start: index, end: index + whole.length, text: code === "" ? ours + theirs : ours };
      },
    );
  },
};
