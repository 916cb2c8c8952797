import { errorsIn, type Mend } from "../mend.ts";
import { retype, type Typo } from "../typos.ts";

const REFUSED =
  /address of an unqualified|^invalid use of non-static member function|^cannot convert '\w+::\w+' from type/;

/** Visual Studio takes `goNorth` or `&goNorth` for `&Creature::goNorth`. */
export const memberPointer: Mend = {
  says: "Wrote a pointer to a member function in full.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, REFUSED).flatMap(({ line }) =>
      [0, 1, 2, 3, 4].map((above) => line - above),
    );
    const table = source.functions
      .filter(({ name, owner }) => owner && name !== owner && /^\w+$/.test(name))
      .map(
        ({ name, owner }): Typo => [
          new RegExp(`[{,(=] ((?:& )?(?:${owner} :: )?${name})(?= [,;)}])`),
          `&${owner}::${name}`,
        ],
      );
    return lines.length > 0 ? retype(source, table, lines) : [];
  },
};
