import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { lineEnd, offsetOf, tokensOf } from "../tokens.ts";

/** Only an include guard, which starts before all the code, is known to end with the file. */
export const unpairedEndif: Mend = {
  says: "Ended an include guard with one #endif.",
  splices(source, broken) {
    const tokens = tokensOf(source);
    const missing = errorsIn(source, broken, /^unterminated #if/).some(
      ({ line }) => line < (tokens[0]?.line ?? Infinity),
    );
    if (missing) return [insertAt(source.text.length, "\n#endif\n")];
    return errorsIn(source, broken, /#endif'? without/)
      .filter(({ line }) => line > (tokens.at(-1)?.line ?? 0))
      .map(({ line }) => offsetOf(source, line))
      .map((start) => ({ start, end: lineEnd(source, start), text: "" }));
  },
};
