import type { Wording } from "#reference/findexit/output";
import { withoutEscapes } from "../../shared/read-grid.ts";

/** `unclear` holds a phrase and a negation that is no part of it, as "Found exit: no" does. */
export type Verdict = "found" | "notFound" | "unclear";

const NEGATION = /^(no|not|never|none|cannot|\w+n['’]t)$/;
/** With more words than this besides, a sentence may hold those of a phrase by chance. */
const FEW_WORDS = 3;

/** The verdicts that an output tells, in any letter case, punctuation or word order, and with other words around. */
export function verdictsIn(output: string, wording: Wording): Set<Verdict> {
  const [found, notFound] = [wordsOf(wording.found), wordsOf(wording.notFound)];
  const verdictOf = (words: string[]): Verdict | undefined => {
    const [yes, no] = [holds(words, found), holds(words, notFound)];
    if (yes !== no) {
      const isNegated = words.includes("no") && !(yes ? found : notFound).includes("no");
      return isNegated ? "unclear" : yes ? "found" : "notFound";
    }
    if (!yes) return undefined;
    // One phrase may hold the other, as "No exit found" holds "exit found".
    if (holds(found, notFound) !== holds(notFound, found))
      return holds(found, notFound) ? "found" : "notFound";
    if (quotes(words, found) && !quotes(words, notFound)) return "unclear";
    return [found, notFound].some((phrase) => phrase.includes("no")) ? "notFound" : "unclear";
  };
  // A phrase of several sentences can only be found in a whole line.
  const isLong = /[.!]\s+\S/.test(`${wording.found}\0${wording.notFound}`);
  const sentences = withoutEscapes(output)
    .split(isLong ? "\n" : /\n|[.!]\s/)
    .map(wordsOf)
    .filter(verdictOf);
  const plain = sentences.filter((words) =>
    [found, notFound].some(
      (phrase) =>
        quotes(words, phrase) || (holds(words, phrase) && words.length <= phrase.length + FEW_WORDS),
    ),
  );
  return new Set((plain.length > 0 ? plain : sentences).flatMap((words) => verdictOf(words) ?? []));
}

function holds(words: string[], phrase: string[]): boolean {
  return phrase.every((word) => words.includes(word));
}

function quotes(words: string[], phrase: string[]): boolean {
  return ` ${words.join(" ")} `.includes(` ${phrase.join(" ")} `);
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+(?:['’]t)?/gu) ?? []).map((word) =>
    NEGATION.test(word) ? "no" : word,
  );
}
