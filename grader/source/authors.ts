import { nameWords } from "../model/names.ts";
import { textOf } from "./comment-text.ts";
import type { Source } from "./source.ts";

const MOST_CHARACTERS = 2000;
const LABEL =
  /^\W*(?:(?:(?:student|full|my|your|author)'?s? )?(?:names?|authors?|students?|programmers?)(?:\(s\))?[\s.]*[:=-]|author\b|(?:\w+ )?by\b:?)/i;
const CAPITALISED = /^(?:[\p{Lu}\uFFFD][\p{L}\p{M}\uFFFD'’.-]*,? ?){2,4}$/u;
/** Where a name ends on its line. */
const SEPARATOR = /[|;(<@\d\t]| - | on | {3}|\w+:/;
const COURSE_WORD =
  /^(the|this|your|here|todo|and|of|maze|creature|class|program\w*|project|assignment|lab|homework|exercise|driver|header|file|main|cpp|implementation|interface|exit|find\w*|search|recurs\w+|backtracking|solver|functions?|name|course|section|due|date|overview|description|data|structures|algorithms|computer|science|university|fall|spring|summer|winter|cs\w{0,2})$/;

/** The folded words of the authors' names in the files' header comments. None where no name stands out. */
export function authorWords(sources: Source[]): string[] {
  return authorsIn(sources.map(headerText));
}

/** The same, from the text of those comments. */
export function authorsIn(headers: string[]): string[] {
  const lines = headers
    .flatMap((text) => text.slice(0, MOST_CHARACTERS).split("\n"))
    .map((line) => line.replace(/^[\s*/#=-]+|[\s*/#=-]+$/g, ""));
  const labelled = lines.filter((line) => LABEL.test(line)).map((line) => line.replace(LABEL, ""));
  const parts = (labelled.length > 0 ? labelled : lines).map((line) => line.trim().split(SEPARATOR)[0] ?? "");
  const names = parts.filter((part) => labelled.length > 0 || CAPITALISED.test(part.trim())).map(nameWords);
  const isName = (words: string[]): boolean =>
    !words.some((word) => word !== "and" && COURSE_WORD.test(word));
  return [...new Set(names.filter(isName).flat())].filter((word) => word.length > 1 && word !== "and");
}

/** True if each has a word that the other lacks. `Rob Smith` and `Robert J. Smith` are one person. */
export function areDifferentPeople(a: string[], b: string[]): boolean {
  const hasOwnWord = (words: string[], others: string[]): boolean =>
    words.some((word) => !others.some((other) => word.startsWith(other) || other.startsWith(word)));
  return hasOwnWord(a, b) && hasOwnWord(b, a);
}

function headerText({ root }: Source): string {
  const nodes = root.descendants((node) => !/^preproc_(if|ifdef)$|^ERROR$/.test(node.type));
  const code = nodes.findIndex((node) => /_(definition|specifier)$|^declaration$/.test(node.type));
  const comments = (code < 0 ? nodes : nodes.slice(0, code)).filter((node) => node.type === "comment");
  return textOf(comments);
}
