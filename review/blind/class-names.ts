import { fold, nameKey, nameWords, spellingsOf } from "#grader/model/names";
import type { Rubric } from "#grader/model/rubric";
import { bytesOf, type SourceFile, type Student, textOf } from "#grader/model/submission";
import { authorsIn } from "#grader/source/authors";
import { type Stretch, stretchesOf } from "./stretches.ts";

export type Person = Student & { sources: SourceFile[] };

/** The words of a text. Capitals part them too, as in `FindExit`. */
export const WORD = /\p{Lu}?[\p{Ll}\p{M}]+|(?:\p{Lu}\p{M}*)+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+/gu;

/** Short words that are also names somewhere, and that a small class would not show to be ordinary. */
const ALWAYS_ORDINARY =
  "an auto case char do go he in long main makefile max may me min my new no on read readme short so to true will";
const SAMPLE = 200;
const LONGEST_HEADER = 2000;

/** What a class is called, and what its programs say anyway. All words are folded. */
export class ClassNames {
  /** The words of the names. */
  readonly words = new Set<string>();
  /** Whole names without their spaces. */
  readonly wholes = new Set<string>();
  /** Canvas gives `surnamefirst` as one word, so each start and end of that may be a name. */
  readonly guesses = new Set<string>();
  /** Ids and numbers, by `nameKey`. */
  readonly ids = new Set<string>();
  /** The words of the rubric, and those that many students use. Hiding one would spoil the code, and hide nobody. */
  readonly ordinary: Set<string>;
  /** The names of the files that many students hand in. */
  readonly usualFiles: Set<string>;

  constructor(people: Person[], rubric: Rubric) {
    for (const person of people) this.add(person);
    const sample = people.filter((_, index) => index % Math.ceil(people.length / SAMPLE) === 0);
    const { title, lines, files = [] } = rubric;
    const wording = [
      title,
      ...files,
      ...Object.values(lines).flatMap(({ title, hint }) => [title, hint]),
    ].join(" ");
    const stretches = sample.map(({ sources }) => sources.flatMap((file) => stretchesOf(decoded(file))));
    const inCode = shared(stretches.map((each) => wordsIn(textOfKind("code", each))));
    // Many may thank one classmate, so comments make no known name ordinary.
    const inProse = shared(stretches.map((each) => textOfKind("prose", each).match(/\b[a-z]+/g) ?? []));
    const unnamed = inProse.filter((word) => !this.words.has(word));
    this.ordinary = new Set([...wordsIn(`${ALWAYS_ORDINARY} ${wording}`), ...inCode, ...unnamed]);
    this.usualFiles = new Set(shared(sample.map(({ sources }) => sources.map(({ name }) => fold(name)))));
  }

  private add(person: Person): void {
    const { id, name = id, siteId = "", email = "" } = person;
    for (const each of [id, siteId, email.replace(/@.*/, "")])
      if (each.length > 3) this.ids.add(nameKey(each));
    for (const spelling of spellingsOf(name)) {
      const words = nameWords(spelling.replace(/\d/g, " "));
      for (const word of words) if (word.length > 1) this.words.add(word);
      for (const parts of [words, [words[0], words.at(-1)]]) this.wholes.add(parts.join(""));
    }
    const joined = joinedName(person);
    for (const part of endsOf(joined, 4)) this.guesses.add(part);
    if (!joined) return;
    const headers = headersOf(person.sources);
    const written = [
      ...new Set(
        headers
          .join(" ")
          .toLowerCase()
          .match(/[\p{L}\p{M}'’]{2,}/gu),
      ),
    ];
    const authors = authorsIn(headers).filter((word) => joined.includes(word));
    for (const word of [...authors, ...(partsOf(joined, written) ?? [])]) this.words.add(nameKey(word));
  }
}

/** What only this student's own work is searched for: the authors that its headers name, and shorter guesses. */
export function ownNamesOf(person: Person): Set<string> {
  return new Set([...authorsIn(headersOf(person.sources)), ...endsOf(joinedName(person), 2)]);
}

/** Results of earlier releases hold Latin-1 sources with their accented letters lost. */
export function decoded(file: SourceFile): string {
  return textOf(bytesOf(file)).replace(/\r\n?/g, "\n");
}

/** A word folded, and with its accented letters left out, as a download may have them. */
export function keysOf(word: string): string[] {
  return [
    nameKey(word),
    word
      .normalize()
      .toLowerCase()
      .replace(/[^a-z]/g, ""),
  ];
}

export function wordsIn(text: string): string[] {
  return [...new Set(text.match(WORD))].map(fold);
}

function joinedName({ name = "", site }: Student): string {
  return site === "canvas" ? nameKey(name) : "";
}

function endsOf(word: string, shortest: number): string[] {
  const lengths = Array.from({ length: word.length - 1 - shortest }, (_, index) => shortest + index);
  return lengths.flatMap((length) => [word.slice(0, length), word.slice(-length)]);
}

/** The words that a joined name is made of, if they are all among these. */
function partsOf(joined: string, words: string[], most = 5): string[] | undefined {
  if (joined === "") return [];
  const fitting = most > 0 ? words : [];
  for (const word of fitting) {
    const key = keysOf(word).find((each) => each.length > 1 && joined.startsWith(each));
    const rest = key && partsOf(joined.slice(key.length), words, most - 1);
    if (rest) return [word, ...rest];
  }
  return undefined;
}

function headersOf(sources: SourceFile[]): string[] {
  return sources.map((file) => textOfKind("header", stretchesOf(decoded(file))).slice(0, LONGEST_HEADER));
}

function textOfKind(kind: Stretch["kind"], stretches: Stretch[]): string {
  return stretches.flatMap((each) => (each.kind === kind ? each.text : [])).join("\n");
}

/** What a tenth of the lists hold, and at least five. */
function shared(lists: string[][]): string[] {
  const counts = new Map<string, number>();
  for (const list of lists) for (const each of new Set(list)) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts].flatMap(([each, count]) => (count >= Math.max(5, lists.length / 10) ? each : []));
}
