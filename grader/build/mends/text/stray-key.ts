import { errorsIn, type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

/** What a missed Ctrl+S or an editor's `:wq` leaves after a finished line. */
export const strayKey: Mend = {
  says: "Took out a character that was typed by accident at the end of a line.",
  splices(source, broken) {
    const lines = errorsIn(
      source,
      broken,
      /^stray|^missing terminating|not declared|does not name a type|^expected/,
    ).map(({ line }) => line);
    return tokensOf(source).flatMap((token, index, tokens) => {
      const before = tokens[index - 1];
      if (!lines.includes(token.line) || (before && !/^[;{}]$/.test(before.text))) return [];
      const [typed] =
        /^([a-zA-Z`\\@$~.,/\]']|:wq?|:x)(?=[ \t]*(\/\/.*)?(\n|$))/.exec(
          source.root.text.slice(token.start, token.start + 200),
        ) ?? [];
      return typed ? replace({ start: token.start, end: token.start + typed.length }, "") : [];
    });
  },
};
