import type { Splice } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { retype } from "../typos.ts";

const POINTER = /^request for member '(\w+)' in .*which is of pointer type/;
const OBJECT = /^base operand of '->' has non-pointer type/;
const UNCALLED =
  /^invalid use of non-static member function '.*::(\w+)\(\)|^(?:cannot convert|invalid use of member function) '.*::(\w+)(?:' from type '.*::\)|\(\))/;

/** The compiler knows which of the two is meant, and a function without parameters can only be called one way. */
export const memberAccess: Mend = {
  says: "Corrected a dot, an arrow or the () of a call.",
  splices: (source, broken) =>
    errorsIn(source, broken).flatMap(({ message, line }): Splice[] => {
      const member = POINTER.exec(message)?.[1];
      if (member) return retype(source, [[new RegExp(`(\\.) ${member}`), "->"]], [line]);
      if (OBJECT.test(message)) return retype(source, [[/(?<!this )(->)/, "."]], [line]);
      const name = UNCALLED.exec(message)?.slice(1).join("");
      return name ? retype(source, [[new RegExp(`${name}()(?! \\()`), "()"]], [line]) : [];
    }),
};
