import { errorsIn, type Mend } from "../mend.ts";
import { retype } from "../typos.ts";

/** Any other value, given or missing, is logic. */
export const returnValue: Mend = {
  says: "Returned 0 from main, and nothing from a function that has no result.",
  splices(source, broken) {
    const linesOf = (error: RegExp): number[] => errorsIn(source, broken, error).map(({ line }) => line);
    const main = source.functions.find(({ name, body }) => name === "main" && body)?.node;
    const inMain = linesOf(/^return-statement with no value/).filter(
      (line) => main && line >= main.line && line <= main.endLine,
    );
    return [
      ...retype(source, [[/return() ;/, " 0"]], inMain),
      ...retype(
        source,
        [[/(return 0) ;/, "return"]],
        linesOf(/^return-statement with a value|^returning a value from a/),
      ),
    ];
  },
};
