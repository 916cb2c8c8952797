import { nameKey, nameWords } from "#grader/model/names";

/** An id without what sites and spreadsheets do to it: `#`, quoting, lost leading zeros, number formats. */
export function idKey(id: string): string {
  const bare = id
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/^[#']+|^="(.*)"$/, "$1");
  const whole = bare.replace(/^([\d,.' ]+)[.,]00?$/, "$1");
  const isNumber = /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(whole);
  return isNumber ? whole.replace(/\D/g, "").replace(/^0+(?=\d)/, "") : bare;
}

/** Allows for a middle name, a second surname, and Canvas's names without spaces. */
export function mayBeOnePerson(saved: string, name: string): boolean {
  const [words, own, letters] = [nameWords(saved), nameWords(name), nameKey(name)];
  const found = words.filter((word) => letters.includes(word));
  return found.length >= Math.min(2, words.length) || own.every((word) => words.includes(word));
}
