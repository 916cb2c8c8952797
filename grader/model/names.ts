/** It stands alone and names no inner function, so that a page can run its text. */
function folding(): (text: string) => string {
  const collator = new Intl.Collator("en", { sensitivity: "base" });
  const plain = ["", ..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];
  // The collator takes these for letters of their own.
  const folded = new Map(Object.entries({ þ: "th", ə: "e", ŋ: "n", ς: "σ", ʼ: "'", ʻ: "'", "’": "'" }));
  return (text) =>
    text
      .normalize("NFKD")
      // By way of capitals, the Turkish ı becomes an i.
      .toUpperCase()
      .toLowerCase()
      .replace(/\P{ASCII}/gu, (letter) => {
        if (!folded.has(letter))
          folded.set(letter, plain.find((each) => collator.compare(each, letter) === 0) ?? letter);
        return folded.get(letter) ?? letter;
      })
      .normalize();
}

/** The text without letter case or accents: `Łucja Weiß` is `lucja weiss`. Other scripts keep their own letters. */
export const fold = folding();

/** An expression that gives `fold` in a page's script. */
export const FOLD_SCRIPT = `(${folding})()`;

/** The folded words of a name. An apostrophe parts no words. */
export function nameWords(name: string): string[] {
  return (
    fold(name)
      .replace(/['`]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The same for two names that differ only in case, accents, spaces and punctuation. */
export function nameKey(name: string): string {
  return nameWords(name).join("");
}

/** A name as it is, and as its owner may type it without the letters of their language: `Müller`, `Mueller`. */
export function spellingsOf(name: string): string[] {
  const typed = name
    .normalize()
    .replace(/[äöøü]/giu, "$&e")
    .replace(/å/giu, "aa");
  return [...new Set([fold(name), fold(typed)])];
}

/** The order of a list of people, with `team 2` before `team 10`. */
export const compareNames = new Intl.Collator("en", { numeric: true, sensitivity: "base" }).compare;
