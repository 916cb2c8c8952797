import { errorsIn, type Mend } from "../mend.ts";
import { retype, type Typo } from "../typos.ts";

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
  [/^stray/, [/<< (\\ n)/, "'\\n'"]],
  [/./, [/[(=] ('\w{3,}')/, asString]],
];

export const quoteKind: Mend = {
  says: "Put a character in single quotes, or a string in double ones.",
  splices: (source, broken) =>
    KINDS.flatMap(([error, typo]) =>
      retype(
        source,
        [typo],
        errorsIn(source, broken, error).map(({ line }) => line),
      ),
    ),
};
