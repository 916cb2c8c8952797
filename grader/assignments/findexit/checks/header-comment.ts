import { type Finding, failEach } from "#grader/model/finding";
import type { Source } from "#grader/source/source";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATE = new RegExp(
  `\\b\\d{1,4} ?[/.-] ?\\d{1,2} ?[/.-] ?\\d{1,4}\\b|\\b\\d{1,2}/\\d{1,2}\\b|\\b${MONTH},? \\d{1,2}(?:st|nd|rd|th)?\\b(?:,? \\d{4})?|\\b\\d{1,2}(?:st|nd|rd|th)? ${MONTH}(?:,? \\d{4})?`,
  "gi",
);
const PROJECT =
  /\b(?:proj(?:ect)?|assignment|program|homework|lab|ola|hw|pa)(?:[\s#:=_.(-]|no|num(?:ber)?)*(?:\d+|five|v)\b/gi;
const COURSE = /\b[a-z]{2,4}[ _-]?\d{4}(?!\d)|\b3110\b/gi;
const SECTION =
  /(?<=\d{4})\s*[-\x80-\xff._/:,( ]+\s*[a-z]?\d{1,3}\b|\bsec(?:tion|t)?\b\.?\s*[#:]*\s*\w{1,3}\b/gi;
const FILE = /\b[\w-]+\.(?:cpp|hpp|h)\b/gi;
/** The dots or the equals sign between a label and its value. */
const LEADER = /(?<=[A-Za-z#])(?:(?: ?[._]){2,}[ :]*| *=+ *)/g;
const LABEL =
  /\b(?:(?:file ?)?name|author|student|programmer|(?:created |written )?by|file|course|class|due(?: date)?|date|overview|description|purpose|summary)\s*:|\b(?:created|written) by\b|\bdue\b|@\w+/gi;

export function headerComment(sources: Source[]): Finding {
  return failEach(
    sources.flatMap((source) => {
      const comment = openingComment(source);
      const lacks = lacking(comment.replace(LEADER, ": "));
      if (lacks.length === 0) return [];
      const message =
        lacks.length >= 4
          ? `${source.name} does not start with the identifying comment.`
          : `The comment at the top of ${source.name} lacks ${new Intl.ListFormat("en").format(lacks)}.`;
      return {
        mistake: lacks.length >= 4 ? "no identifying comment" : `lacks ${lacks.join(", ")}`,
        message,
        file: source.name,
        line: 1,
      };
    }),
  );
}

/** The comments before the first code. Directives may come between, but not the first function's own comment. */
function openingComment({ root }: Source): string {
  const nodes = root.descendants((node) => !/^preproc_(if|ifdef)$|^ERROR$/.test(node.type));
  const code = nodes.findIndex((node) => /_(definition|specifier)$|^declaration$/.test(node.type));
  const before = code < 0 ? nodes : nodes.slice(0, code);
  const lastDirective = before.findLastIndex(
    (node) => node.type !== "comment" && /^(preproc|using)_/.test(node.type),
  );
  const isFunctionNext = nodes[code]?.type === "function_definition";
  const early = before.slice(0, lastDirective + 1).filter((node) => node.type === "comment");
  const comments =
    isFunctionNext && early.length > 0 ? early : before.filter((node) => node.type === "comment");
  const trailsDirective = (line: number): boolean =>
    before.some((node) => node.type !== "comment" && node.line === line);
  return comments
    .filter((node) => !trailsDirective(node.line))
    .map((node) => node.text)
    .join("\n")
    .slice(0, 20_000);
}

function lacking(comment: string): string[] {
  const undated = comment.replace(DATE, "\n");
  const rest = [FILE, SECTION, COURSE, PROJECT, LABEL].reduce(
    (text, pattern) => text.replace(pattern, "\n"),
    undated,
  );
  const phrases = rest
    .split(/[\n|;]|\/\/|\/\*|\*\/| - |\s{3,}|\t/)
    .map((phrase) => phrase.match(/[A-Za-z\x80-\xff][A-Za-z\x80-\xff'.-]*/g) ?? [])
    .filter((words) => words.length > 0);
  const labelled =
    /^[\s/*]*(?:name|author|student|programmer|by)\s*:\s*[A-Za-z\x80-\xff]|@author\s+\S/im.test(comment);
  const name = phrases.findIndex((words) => isName(words) || (labelled && words.length === 1));
  const overview = phrases.filter((_, index) => index !== name);
  const has = {
    "your name": name >= 0 && !/^your name$/i.test(phrases[name]?.join(" ") ?? ""),
    "the course": undated.search(COURSE) >= 0,
    "the section": undated.search(SECTION) >= 0,
    "the project number": undated.replace(FILE, "").search(PROJECT) >= 0,
    "the due date": undated !== comment,
    "an overview": overview.some((words) => words.length >= 2),
  };
  return Object.entries(has).flatMap(([item, isThere]) => (isThere ? [] : item));
}

/** A few words, with none that an overview of this program would use. */
function isName(words: string[]): boolean {
  const prose =
    /^(the|this|a|an|of|and|for|to|in|is|it|its|that|with|mazes?|class|program|driver|header|implementation|exit|file|search\w*|recurs\w+)\.?$/i;
  return (
    words.length >= 2 &&
    words.length <= 5 &&
    !words.some((word) => word !== "A" && word !== "A." && word !== "An" && prose.test(word))
  );
}
