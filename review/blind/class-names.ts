import { fold, nameKey, nameWords, spellingsOf } from "#grader/model/names";
import type { Rubric } from "#grader/model/rubric";
import { bytesOf, type SourceFile, type Student, textOf } from "#grader/model/submission";
import { authorsIn } from "#grader/source/authors";
import { stretchesOf } from "./stretches.ts";

export type Person = Student & { sources: SourceFile[] };

/** The words of a text. Capitals part them too, as in `FindExit`. */
export const WORD = /\p{Lu}?[\p{Ll}\p{M}]+|(?:\p{Lu}\p{M}*)+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+/gu;

/** Short words that are also names somewhere, and that a small class would not show to be ordinary. */
const ALWAYS_ORDINARY =
  "an auto case char do go he in long main max me min my new no on read readme short so to true";
const SAMPLE = 200;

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
    this.ordinary = new Set([
      ...wordsIn(`${ALWAYS_ORDINARY} ${wording}`),
      ...shared(sample.map(vocabularyOf)),
    ]);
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
    for (const word of joined ? authorsOf(person.sources) : [])
      if (joined.includes(word)) this.words.add(word);
  }
}

/** What only this student's own work is searched for: the authors that its headers name, and shorter guesses. */
export function ownNamesOf(person: Person): Set<string> {
  return new Set([...authorsOf(person.sources), ...endsOf(joinedName(person), 2)]);
}

/** Results of earlier releases hold Latin-1 sources with their accented letters lost. */
export function decoded(file: SourceFile): string {
  return textOf(bytesOf(file)).replace(/\r\n?/g, "\n");
}

export function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).map(fold);
}

function joinedName({ name = "", site }: Student): string {
  return site === "canvas" ? nameKey(name) : "";
}

function endsOf(word: string, shortest: number): string[] {
  const lengths = Array.from({ length: word.length - 1 - shortest }, (_, index) => shortest + index);
  return lengths.flatMap((length) => [word.slice(0, length), word.slice(-length)]);
}

function authorsOf(sources: SourceFile[]): string[] {
  const headers = sources.flatMap((file) =>
    stretchesOf(decoded(file)).filter(({ kind }) => kind === "header"),
  );
  return authorsIn(headers.map(({ text }) => text));
}

/** A name in a comment has its capital, so there only the other words count. */
function vocabularyOf({ sources }: Person): string[] {
  const words = sources
    .flatMap((file) => stretchesOf(decoded(file)))
    .flatMap(({ text, kind }) =>
      kind === "header" ? [] : (text.match(kind === "code" ? WORD : /\b[a-z]+/g) ?? []),
    );
  return [...new Set(words)].map(fold);
}

/** What a tenth of the lists hold, and at least five. */
function shared(lists: string[][]): string[] {
  const counts = new Map<string, number>();
  for (const list of lists) for (const each of new Set(list)) counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts].flatMap(([each, count]) => (count >= Math.max(5, lists.length / 10) ? each : []));
}
