import { errorsIn, type Mend } from "./mend.ts";
import { lineEnd, tokensOf } from "./tokens.ts";

export const codeFence: Mend = {
  says: "Took out the ``` lines that were copied with the code.",
  splices(source, broken) {
    if (errorsIn(source, broken, /stray '`'/).length === 0) return [];
    return tokensOf(source)
      .filter(({ start, startsLine }) => startsLine && source.text.startsWith("```", start))
      .map(({ start }) => ({ start, end: lineEnd(source, start), text: "" }));
  },
};
