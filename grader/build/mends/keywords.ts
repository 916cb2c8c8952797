import distance from "damerau-levenshtein";
import { LIBRARY_NAMES } from "./library.ts";
import { errorLines, type Mend, replace, unknownNames, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/** Each with the tokens that must follow it, where no variable or call could stand. */
const KEYWORDS: [keywords: string, next: RegExp][] = [
  [
    "void int bool char const class struct static friend explicit unsigned using namespace",
    /^([&*] )?[a-z_]/i,
  ],
  ["return", /^([\w"']|[-!] \w)/],
  ["return break continue", /^;/],
  ["if while for switch", /^\(.*\) \{/],
  ["else", /^[{a-z]/i],
  ["public private protected", /^:/],
];
const SPELT_RIGHT = /^(if|int|for|char|case|else|enum|long|auto|not|or|xor|do|std)$/;

/** A keyword is no name of the student's, so there is nothing to guess, unless one of their names is as near. */
const keyword: Way = (source, broken) => {
  const lines = errorLines(source, broken);
  const unknown = unknownNames(source, broken);
  const words = broken.sources
    .flatMap(tokensOf)
    .map(({ text }) => text)
    .filter((text) => /^[a-z]\w{1,11}$/i.test(text));
  const [distinct, tokens] = [[...new Set(words)], tokensOf(source)];
  return tokens.flatMap((token, index) => {
    const { text, line } = token;
    const isRefused =
      unknown.has(text) || (lines.includes(line) && words.indexOf(text) === words.lastIndexOf(text));
    if (!isRefused || !distinct.includes(text) || SPELT_RIGHT.test(text) || LIBRARY_NAMES.has(text))
      return [];
    const next = tokens
      .slice(index + 1, index + 60)
      .map((each) => each.text)
      .join(" ")
      .replace(/(?<=[{]).*/, "");
    const [meant, other] = keywordsLike(text, next);
    const hasRival = distinct.some(
      (word) => word !== text && word !== meant && !SPELT_RIGHT.test(word) && isSlip(text, word),
    );
    return meant && meant !== text && !other && !hasRival ? replace(token, meant) : [];
  });
};

function keywordsLike(word: string, next: string): string[] {
  if (/^(elseif|elif|elsif)$/.test(word)) return ["else if"];
  const letters = (text: string): string => [...text.toLowerCase()].sort().join("");
  return [
    ...KEYWORDS.flatMap(([keywords, after]) => (after.test(next) ? keywords.split(" ") : [])).filter((each) =>
      isSlip(word, each),
    ),
    ...["true", "false"].filter((each) => isSlip(word, each) && letters(word) === letters(each)),
  ];
}

/** Another letter case, or one key wrong. Among short words, that could lead anywhere. */
function isSlip(typed: string, word: string): boolean {
  const [a, b] = [typed.toLowerCase(), word.toLowerCase()];
  return a === b || (Math.min(a.length, b.length) > 2 && distance(a, b).steps === 1);
}

export const keywords: Mend = { says: "Corrected the spelling of a keyword.", ways: [keyword] };
