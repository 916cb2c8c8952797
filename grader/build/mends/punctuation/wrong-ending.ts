import type { Mend } from "../mend.ts";
import { retype, type Typo } from "../typos.ts";

const TYPOS: Typo[] = [
  // After a statement that is no label, and no arm of a conditional.
  [
    /(?<=[;:{})]\n)(?!(?:case|default|public|private|protected) )[^;{}?:\n]*(?:::[^;{}?:\n]*)*[^\S\n](:)(?=\n)/,
    ";",
  ],
  [/[^\s,;{]+ ([.,])(?=\n(?:\}(?! ;)|return|if|for|while))/, ";"],
  [/[)\]] (\.)(?=\n)/, ";"],
  [/(?:\)|const) (,)(?=\n(?:void|bool|int|char|string|public|private|\} ;))/, ";"],
  [/using namespace std ([:,.])/, ";"],
];

export const wrongEnding: Mend = {
  says: "Ended a statement with a semicolon, in place of the key beside it.",
  splices(source, { errors }) {
    const lines = errors
      .filter(({ file }) => file === source.name)
      .flatMap(({ line }) => [line - 2, line - 1, line]);
    return retype(source, TYPOS, lines);
  },
};
