import { fold, nameKey } from "#grader/model/names";
import { type ClassNames, keysOf, WORD } from "./class-names.ts";

export const HIDDEN = "▒▒▒";

const EMAIL = /[\p{L}\p{N}.+_-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const TOKEN = /[\p{L}\p{M}\p{N}]+(?:['’](?!s\b)\p{L}+)?/gu;
/** What parts the words of one name. */
const GAP = /^[ _.,-]{1,2}$/;
const LONGEST_NAME = 4;
const LONGEST_WORD = 60;

/** Hides the names of a class in the work of one student, whose `own` names are searched for too. */
export class NameHider {
  constructor(
    private readonly names: ClassNames,
    private readonly own: Set<string>,
  ) {}

  /** In code, a name that is also an ordinary word stays. In prose it goes where it has a capital. */
  hide(text: string, isProse: boolean): string {
    const plain = text.replace(EMAIL, HIDDEN);
    const tokens = [...plain.matchAll(TOKEN)];
    const gaps = tokens.map(({ index }, at) => plain.slice(endOf(tokens[at - 1]), index));
    const keys = tokens.map(([token]) => nameKey(token));
    const shown = tokens.map(([token], at) => this.hideIn(token, keys[at] ?? "", isProse));
    for (let first = 0; first < tokens.length; first++) {
      for (let last = first + 1; last < first + LONGEST_NAME && GAP.test(gaps[last] ?? ""); last++) {
        if (this.isWhole(keys.slice(first, last + 1))) shown.fill(HIDDEN, first, last + 1);
      }
    }
    // A rare word with a capital, beside a name, is most likely another part of that name.
    const isBeside = (at: number): boolean =>
      (shown[at - 1] === HIDDEN && gaps[at] === " ") || (shown[at + 1] === HIDDEN && gaps[at + 1] === " ");
    const isPart = (at: number): boolean =>
      isProse && isBeside(at) && /^\p{Lu}/u.test(shown[at] ?? "") && !this.names.ordinary.has(keys[at] ?? "");
    return (
      shown.map((token, at) => gaps[at] + (isPart(at) ? HIDDEN : token)).join("") +
      plain.slice(endOf(tokens.at(-1)))
    );
  }

  /** Leaves only the ordinary words. */
  hideRare(text: string): string {
    return text.replace(TOKEN, (token) =>
      token.match(WORD)?.every((word) => this.names.ordinary.has(fold(word))) ? token : HIDDEN,
    );
  }

  private hideIn(token: string, key: string, isProse: boolean): string {
    const isNumber = /^\d+$/.test(key);
    if (this.names.ids.has(key) && !this.names.ordinary.has(key) && (isProse || !isNumber)) return HIDDEN;
    if (this.isName(key) || (/\P{ASCII}/u.test(token) && this.isName(keysOf(token)[1] ?? ""))) return HIDDEN;
    return token.replace(WORD, (word) => {
      const folded = fold(word);
      if (/\p{Lo}/u.test(word)) return this.hideWithin(word);
      const isCalled = isProse && word === token && /^\p{Lu}/u.test(word) && this.names.words.has(folded);
      return isCalled || this.isName(folded) ? HIDDEN : word;
    });
  }

  /** A name, or one with an initial or another name joined to it, as in a user name. */
  private isName(word: string): boolean {
    const { words, wholes, guesses, ordinary } = this.names;
    if (ordinary.has(word) || word.length < 2 || word.length > LONGEST_WORD) return false;
    const isKnown = (part: string): boolean => !ordinary.has(part) && (words.has(part) || this.own.has(part));
    const isPiece = (part: string): boolean => part.length === 1 || (part.length > 3 && isKnown(part));
    if (isKnown(word) || wholes.has(word) || guesses.has(word)) return true;
    for (let at = 1; word.length > 4 && at < word.length; at++) {
      const [start, end] = [word.slice(0, at), word.slice(at)];
      if (wholes.has(end + start) || (isPiece(start) && isPiece(end))) return true;
    }
    return false;
  }

  /** Either the surname or the given names may come first. */
  private isWhole(words: string[]): boolean {
    const { wholes, ids } = this.names;
    return (
      ids.has(words.join("")) ||
      words.some((_, at) => wholes.has([...words.slice(at), ...words.slice(0, at)].join("")))
    );
  }

  /** Chinese, Japanese and Thai put no spaces around a name. */
  private hideWithin(run: string): string {
    let shown = run;
    for (let start = 0; start < run.length; start++) {
      for (let length = 12; length > 1; length--) {
        const part = run.slice(start, start + length);
        if (this.isName(fold(part))) shown = shown.replace(part, HIDDEN);
      }
    }
    return shown;
  }
}

function endOf(match?: RegExpExecArray): number {
  return match ? match.index + match[0].length : 0;
}
