import type { Wording } from "#reference/findexit/output";
import { withoutEscapes } from "../../shared/read-grid.ts";

/** `unclear` holds the phrase for an exit and a negation too, as "Found exit: no" does. */
export type Verdict = "found" | "notFound" | "unclear";

const NEGATION = /^(no|not|never|none|cannot|\w+n't)$/;

/** The verdicts that an output tells, in any letter case, punctuation or word order, and with other words around. */
export function verdictsIn(output: string, wording: Wording): Set<Verdict> {
  const [found, notFound] = [wordsOf(wording.found), wordsOf(wording.notFound)];
  const holds = (words: string[], phrase: string[]): boolean => phrase.every((word) => words.includes(word));
  const quotes = (words: string[], phrase: string[]): boolean =>
    ` ${words.join(" ")} `.includes(` ${phrase.join(" ")} `);
  // A phrase of several sentences can only be found in a whole line.
  const isLong = /[.!]\s+\S/.test(`${wording.found}\0${wording.notFound}`);
  const sentences = withoutEscapes(output)
    .split(isLong ? "\n" : /\n|[.!]\s/)
    .map(wordsOf);
  return new Set(
    sentences.flatMap((words): Verdict[] => {
      const [yes, no] = [holds(words, found), holds(words, notFound)];
      if (!yes || !no) return yes ? ["found"] : no ? ["notFound"] : [];
      // One phrase may hold the other, as "No exit found" holds "exit found".
      if (holds(found, notFound) !== holds(notFound, found))
        return [holds(found, notFound) ? "found" : "notFound"];
      return [quotes(words, found) && !quotes(words, notFound) ? "unclear" : "notFound"];
    }),
  );
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+(?:'t)?/gu) ?? []).map((word) =>
    NEGATION.test(word) ? "no" : word,
  );
}
