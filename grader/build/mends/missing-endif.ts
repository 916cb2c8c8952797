import { insertAt } from "../../source/splice.ts";
import { errorsIn, type Mend } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/** Only an include guard, which starts before all the code, is known to end with the file. */
export const missingEndif: Mend = {
  says: "Ended an include guard with #endif.",
  splices: (source, broken) =>
    errorsIn(source, broken, /^unterminated #ifndef/)
      .filter(({ line }) => line < (tokensOf(source)[0]?.line ?? 0))
      .slice(0, 1)
      .map(() => insertAt(source.text.length, "\n#endif\n")),
};
