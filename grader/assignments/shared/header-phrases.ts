const TEMPLATE =
  /\b(?:your (?:full )?name(?: here)?|(?:student )?name here|first ?name last ?name|your section|mm\/dd\/yy(?:yy)?|00x|project #x|todo)\b/gi;
/** Words that are neither the student's name nor an overview. */
const ASIDE =
  /\b(?:instructor|professor|teacher) ?[:-][^\n|,]*|\b(?:[Dd]r|[Pp]rof)\b\.? \p{L}+|\b(?:fall|spring|summer|winter) ?\d+|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\d ?[ap]m\b|\ball rights reserved/giu;
const AUTHOR =
  /(?:(?<!(?:file|program|project|class|course) ?)\bname|\bauthor|\bstudent|\bprogrammer)(?:\(?s\)?)? ?[:-] *[\p{L}\uFFFD]|(?:[@\\]author|(?:^|\|) *by|\b(?:created|written|made|coded|submitted) by):? +[\p{L}\uFFFD]/imu;
const BY_SOMEONE = /\b(?:by|I am|name is) \p{Lu}/u;
const DESCRIPTION = /\b(?:overview|description|purpose|summary|brief) ?:[ \n]*\p{L}+(?![\p{L} ]*:)/iu;
const LABEL =
  /\b(?:(?:file|program|project|student) ?)?(?:name|author|student|programmer|by|file|course|class|section|project|date|id|e-?mail|overview|description|purpose|summary) ?(?::|(?<!\w \w+)$)|\b(?:created|written) (?:by|on)\b|\bdue(?: date| on| by)?\b|\S*@\S+/gim;
const SUBJECT_WORD =
  /^(mazes?|creature|class(es)?|program|project|driver|header|implement\w*|defin\w+|declar\w+|specification|interface|exit|find\w*|file|search\w*|recurs\w+|backtrack\w*|solv\w+|main|functions?|methods?|source|tests?|path|loads|reads|prints|runs|university)$/i;
const SMALL_WORD = /^(the|this|an?|of|and|for|to|in|is|it|its|that|with|out|way)$/i;
const PARTICLE = /^(de[lr]?|van|von|d[aeiou]s?|l[ae]|bin|al|el|y)$/;
const MAX_NAME_WORDS = 6;

/** Reads what is left of a header comment once a bar stands for each date, number and course. */
export function nameAndOverview(rest: string): { name: boolean; overview: boolean } {
  const text = rest.replace(TEMPLATE, "|").replace(ASIDE, "|");
  const phrases = text
    .replace(LABEL, "|")
    .split(/[\n|;]|\/\/| [-/] | {3,}/)
    .map((phrase) => phrase.match(/[\p{L}\uFFFD][\p{L}\p{M}\d\uFFFD'’-]*/gu) ?? [])
    .filter((words) => words.length > 0);
  const name = phrases.findIndex((words, index) => isName(words, phrases[index - 1]));
  // Chinese and Japanese put no spaces between words.
  const isOverview = (words: string[]): boolean => words.length >= 2 || /\p{Lo}{5}/u.test(words.join(""));
  return {
    name: name >= 0 || AUTHOR.test(text) || BY_SOMEONE.test(text) || phrases.some(startsWithName),
    overview: DESCRIPTION.test(text) || phrases.some((words, index) => index !== name && isOverview(words)),
  };
}

function isName(words: string[], previous: string[] = []): boolean {
  if (words.length > MAX_NAME_WORDS || words.join("").length < 2) return false;
  const isTitle = words.some(isSubject) && words.every((word) => isSubject(word) || SMALL_WORD.test(word));
  if (words.every(isCapitalised)) return !isTitle;
  const endsSentence = previous.length > MAX_NAME_WORDS;
  return words.length <= 4 && !endsSentence && !words.some(isSubject);
}

/** As in "Ada Byron, who wrote this for the course". */
function startsWithName([first = "", second = ""]: string[]): boolean {
  return [first, second].every(
    (word) => /^\p{Lu}\p{Ll}/u.test(word) && !isSubject(word) && !SMALL_WORD.test(word),
  );
}

function isSubject(word: string): boolean {
  return SUBJECT_WORD.test(word);
}

function isCapitalised(word: string): boolean {
  return !/^\p{Ll}/u.test(word) || PARTICLE.test(word);
}
