import { insertAt } from "#grader/source/splice";
import { errorLines, errorsIn, type Mend, type Way } from "./mend.ts";
import { lineEnd, offsetOf } from "./tokens.ts";
import { retype, type Typo } from "./typos.ts";

/** The last quote of its line, and the text up to what can only be code. */
const OPEN_STRING = /^(?:[^"]*"[^"]*")*[^"]*"[^"<;]*?(?= *(<< *(std::)?endl *)?;\s*$)/;
const OPEN_ARGUMENT = /^[^"]*\("[^"(),]*(?=\);\s*$)/;
const OPEN_INCLUDE = /^\s*#\s*include\s*(["<])[\w./]+(?=\s*$)/;
const OPEN_CHARACTER = /^(?:"[^"]*"|'\\?.'|[^"'])*'(?:\\.|[^'])(?=\s*([;):,]|&&|\|\||<<))/;

const closingQuote: Way = (source, broken) =>
  errorsIn(source, broken, /^missing terminating ["'>]/)
    .filter(({ line }, index, all) => all[index - 1]?.line !== line)
    .flatMap(({ line, message }) => {
      const start = offsetOf(source, line);
      const text = source.text.slice(start, lineEnd(source, start));
      const [include, opener] = OPEN_INCLUDE.exec(text) ?? [];
      if (include) return insertAt(start + include.length, opener === "<" ? ">" : '"');
      if (message.includes("'")) {
        const [character] = OPEN_CHARACTER.exec(text) ?? [];
        return character ? insertAt(start + character.length, "'") : [];
      }
      const open = OPEN_ARGUMENT.exec(text) ?? OPEN_STRING.exec(text);
      return open ? insertAt(start + open[0].length, '"') : [];
    });

const asCharacter = (text: string): string =>
  /^"(\\.|[^'\\])"$/.test(text) ? `'${text.slice(1, -1)}'` : text;
const asString = (text: string): string => (text.includes('"') ? text : `"${text.slice(1, -1)}"`);

const KINDS: [error: RegExp, typo: Typo][] = [
  [/comparison between pointer and integer/, [/[=!]= ("\S{1,2}")/, asCharacter]],
  [
    /from 'const char\*' to '.*(char|value_type)'|^too many initializers for 'char|not an integral|^conversion from pointer type/,
    [/(?:[={,(:?]|return|case) ("\S{1,2}")/, asCharacter],
  ],
  [
    /from 'char' to '(const )?std::(__cxx11::)?string|operand types are '(const )?std::(__cxx11::)?string'.* and 'char'\)/,
    [/(?:return|[=!]?=) ('\S{1,2}')/, asString],
  ],
  [/universal character|\\x used with no/, [/("\w__\S+")/, (path) => path.replace(/\\+/g, "\\\\")]],
  [/./, [/[(=] ('\w{3,}')/, asString]],
];

const quoteKind: Way = (source, broken) =>
  KINDS.flatMap(([error, typo]) => retype(source, [typo], errorLines(source, broken, error)));

export const quotes: Mend = {
  says: "Corrected how a string or a character is quoted.",
  ways: [closingQuote, quoteKind],
};
