import type { Result } from "#grader/model/results";
import { HIDDEN, withoutNames, wordsOf } from "./header-names.ts";

/** Comments, directives and `using` lines, up to the first code. */
const OPENING = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/|#.*|using\b.*)/y;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const SIGNED = /\b(?:author|programmer|(?:created|written|submitted) by)\b.*/gi;
const LONGEST_LINE = 300;
const MOST_NAMES = 40;
const OPENING_LINES = 8;

/** Hides one student's names and ids: those that the download gives, and those that their header comments do. */
export class Mask {
  private readonly anyCase: RegExp;
  private readonly whole: RegExp;
  private readonly capitalised: RegExp;
  private readonly known = new Map<string, string>();

  constructor({ id, name = "", siteId, email, sources, problem }: Result) {
    const files = [...sources, ...(problem?.candidates ?? []).flatMap((each) => each.sources)];
    const inHeaders = files.flatMap(({ text }) =>
      (text.slice(0, openingEnd(text)).match(COMMENT) ?? [])
        .flatMap(linesOf)
        .flatMap((line) => withoutNames(line.slice(0, LONGEST_LINE)).names),
    );
    const words = [
      ...new Set([...wordsOf(name), ...wordsOf(id), ...inHeaders].map((word) => word.toLowerCase())),
    ].slice(0, MOST_NAMES);
    const ids = [id, siteId, email, email?.split("@")[0]].flatMap((each) =>
      each && each.length > 2 ? escaped(each) : [],
    );
    const anyWord = `(?:${words.join("|") || "(?!)"})`;
    const bounded = (patterns: string[], flags: string): RegExp =>
      new RegExp(`(?<!\\p{L})(?:${patterns.join("|") || "(?!)"})(?!\\p{Ll})`, flags);
    this.anyCase = bounded([...ids, `${anyWord}+`], "giu");
    this.whole = bounded([...ids, `${anyWord}(?:[ _.-]?${anyWord})+`], "giu");
    // In lower case a name may be a word of the code, as `mark` is.
    this.capitalised = bounded(
      words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())),
      "gu",
    );
  }

  text(text: string): string {
    return text.replace(this.whole, HIDDEN).replace(this.capitalised, HIDDEN);
  }

  /** Folders say nothing that marking needs, and are often named for the student. */
  path(path: string): string {
    return path
      .replace(/^.*\//s, "")
      .replace(this.anyCase, HIDDEN)
      .replace(/\d{4,}/g, HIDDEN);
  }

  /** Every line stays where it is. */
  source(text: string): string {
    let masked = this.known.get(text);
    if (masked === undefined) {
      const end = openingEnd(text);
      const opening = text.slice(0, end).replace(COMMENT, (comment) => this.header(comment));
      masked = this.text(
        opening +
          text.slice(end).replace(COMMENT, (comment) => comment.replace(SIGNED, (line) => this.header(line))),
      );
      this.known.set(text, masked);
    }
    return masked;
  }

  /** A README opens as a header comment does. */
  document(text: string): string {
    const lines = text.split("\n");
    return this.text(
      [...lines.slice(0, OPENING_LINES).map((line) => this.header(line)), ...lines.slice(OPENING_LINES)].join(
        "\n",
      ),
    );
  }

  private header(text: string): string {
    return text.replace(new RegExp(`.{1,${LONGEST_LINE}}`, "g"), (line) =>
      withoutNames(line).line.replace(this.anyCase, HIDDEN),
    );
  }
}

function openingEnd(text: string): number {
  let end = 0;
  for (OPENING.lastIndex = 0; OPENING.test(text); ) end = OPENING.lastIndex;
  return end;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
