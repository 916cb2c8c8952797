import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { lineEnd, offsetOf } from "../tokens.ts";

/** The last quote of its line, and the text up to what can only be code. */
const OPEN_STRING = /^(?:[^"]*"[^"]*")*[^"]*"[^"<;]*?(?= *(<< *(std::)?endl *)?;\s*$)/;
const OPEN_ARGUMENT = /^[^"]*\("[^"(),]*(?=\);\s*$)/;
const OPEN_INCLUDE = /^\s*#\s*include\s*(["<])[\w./]+(?=\s*$)/;
const OPEN_CHARACTER = /^(?:"[^"]*"|'\\?.'|[^"'])*'(?:\\.|[^'])(?=\s*([;):,]|&&|\|\||<<))/;

export const closingQuote: Mend = {
  says: "Closed a string, a character or the name in an #include.",
  splices: (source, broken) =>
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
      }),
};
