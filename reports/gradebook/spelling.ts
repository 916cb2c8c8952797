export const UNKNOWN_LETTER = "\ufffd";

/** The words of a name or heading, without letter case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.match(/[\p{L}\p{N}\ufffd]+/gu) ?? [];
}

export function lettersOf(text: string): string {
  return wordsOf(text).join("");
}

/** Compares a gradebook's letters with ours. A letter that could not be decoded stands for any one. */
export function looksLike(saved: string, letters: string): boolean {
  if (saved.length !== letters.length || saved === "") return false;
  if (saved === letters) return true;
  const hasKnownLetters = saved.replaceAll(UNKNOWN_LETTER, "").length * 2 >= saved.length;
  return (
    hasKnownLetters &&
    saved.split("").every((letter, at) => letter === UNKNOWN_LETTER || letter === letters[at])
  );
}

/** An id without what sites and spreadsheets do to it: `#`, quoting, lost leading zeros, number formats. */
export function idKey(id: string): string {
  const bare = id
    .trim()
    .toLowerCase()
    .replace(/^[#']+|^="(.*)"$/, "$1");
  const whole = bare.replace(/^([\d,.' \u00a0\u202f]+)[.,]00?$/, "$1");
  const isNumber = /^(\d+|\d{1,3}([,.' \u00a0\u202f]\d{3})+)$/.test(whole);
  return isNumber ? whole.replace(/\D/g, "").replace(/^0+(?=\d)/, "") : bare;
}

/** Allows for a middle name, a second surname, and Canvas's names without spaces. */
export function mayBeOnePerson(saved: string, name: string): boolean {
  const [words, own, letters] = [wordsOf(saved), wordsOf(name), lettersOf(name)];
  const found = words.filter((word) => word.split(UNKNOWN_LETTER).every((part) => letters.includes(part)));
  return found.length >= Math.min(2, words.length) || own.every((word) => words.includes(word));
}
