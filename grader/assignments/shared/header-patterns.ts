import type { HeaderItem } from "./header-item.ts";
import { nameAndOverview } from "./header-phrases.ts";

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "gim");
const { raw } = String;

const MONTH = raw`(?:jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
const DAY = raw`\d{1,2}(?:st|nd|rd|th)?(?!\d)`;
const NUMBER_WORD = "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)";
const WORK = "(?:proj(?:ect)?|assign(?:ment)?|asg|prog(?:ram)?|homework|lab|ola|hw|pa|exercise)";
const TITLE_WORD = raw`(?:advanced|adv\.?|intro(?:duction)?|to|and|&|of|in|design|analysis|computer|object.oriented|c\+\+|i{1,3})`;
const SUBJECT = raw`(?:algorithms?|algos?|data struct\w*|computer science|programming)`;

const DUE = anyOf(
  raw`\b(?:\d{1,2}|20\d\d)( ?[/.\\_-] ?)\d{1,2}\1\d{1,4}\b`,
  raw`\b\d{1,2} ?/ ?\d{1,2}\b(?!/)`,
  raw`(?<![a-z])${MONTH}[,/ -]*(?:the )?${DAY}(?:[,/ -]+\d{4})?`,
  raw`\b${DAY}[/ -]*(?:of )?${MONTH}(?:[,/ -]*\d{4})?`,
  raw`\b(?:due|deadline)\b(?! to\b)[^\n\d|]{0,20}(?:\d[\d/.-]{2,}|\d\d?(?:st|nd|rd|th)\b|\d\d? [^\n\d|]{3,20}20\d\d)`,
);
const PROJECT = anyOf(
  raw`\b${WORK}(?:[\s#:=_.(\[-]|no|num(?:ber)?){0,12}(?:\d{1,2}[a-z]?(?![\d/])|${NUMBER_WORD}\b|(?:i[iv]|iii|vi{0,3}|ix)\b|i$)`,
  raw`\b(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth) ${WORK}\b`,
  raw`\b(?:project|assignment) ?:[^\n\d|,]{0,30}\d{1,2}\b(?![/-]\d)`,
  raw`\bp\d\b|(?<!sec\w*\W*)# ?\d\b`,
);
const COURSE_NUMBER = raw`(?:\b(?!(?:fall|spring|summer|winter|sec\w*|due|date|room|${WORK}|${MONTH})[^a-z])[a-z]{2,7}[ _.:#-]{0,3}(?!00)\d{3,4}[a-z]?|\bcs[a-z]{0,2}[ -]?\d{1,4}[a-z]?|\b3110)`;
const COURSE_TITLE = raw`(?<=^|[:,|(/\d-] {0,3}| {3})(?:${TITLE_WORD} )*${SUBJECT}(?: (?:${TITLE_WORD}|${SUBJECT}))*(?= {0,3}(?:$|[,|():/\d-]|sec)| {3})`;
const COURSE = anyOf(
  COURSE_NUMBER,
  COURSE_TITLE,
  raw`\b(?:course|class)(?: name)? ?: *(?!maze|creature|your)\w[^\n,|]*`,
);
const SECTION = anyOf(
  raw`(?<=${COURSE_NUMBER}|structures|algorithms)[ ._/:,(#§-]+(?:[a-z]?\d{1,3}[a-wyz]?\b(?!/\d)|(?<=- ?)[a-wyz]\b)`,
  raw`\bsec(?:tion|t)?(?![a-z])(?:[ #:.(-]|no|num(?:ber)?){0,12}(?:[a-z]?\d+[a-wyz]?|[a-wyz]|${NUMBER_WORD}|online|honors)\b`,
  raw`(?<![\d/])0\d\d\b|(?<=\b(?:[a-z]*\d{4}))0\d\d?\b`,
);
const FILE = /\b[\w-]+\.(?:cpp|hpp|h|txt)\b/gi;
/** The dots or the equals sign between a label and its value. */
const LEADER = /(?<=[a-z#])(?:(?: ?[._]){2,}[ :]*| *=+ *)/gi;

/** Which items a comment gives. Layouts vary without end, so what is in doubt counts as given. */
export function itemsIn(comment: string): Record<HeaderItem, boolean> {
  const text = comment
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-")
    // A no-break space or a dash in a file that is not UTF-8.
    .replace(/(?<=\d)\uFFFD|\uFFFD(?=[\d#])|(?<= )\uFFFD/g, " ")
    .replace(/\t/g, "   ")
    .replace(FILE, "|")
    .replace(LEADER, ": ");
  const tight = text.replace(/ +/g, " ");
  const gives = (pattern: RegExp): boolean => text.search(pattern) >= 0 || tight.search(pattern) >= 0;
  const rest = [DUE, SECTION, PROJECT, COURSE].reduce((left, pattern) => left.replace(pattern, "|"), text);
  return {
    course: gives(COURSE),
    section: gives(SECTION),
    project: gives(PROJECT),
    due: gives(DUE),
    ...nameAndOverview(rest),
  };
}
