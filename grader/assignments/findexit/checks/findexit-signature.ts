import { type Finding, fail, pass } from "#grader/model/finding";
import { resolved } from "#grader/source/aliases";
import { spell, type Type } from "#grader/source/declarator";
import type { CppFunction } from "#grader/source/source";
import type { Anatomy } from "../anatomy.ts";

const PROVIDED = "void FindExit(int, int, bool&)";

/** `takesColumnFirst` comes from running the search, since a parameter's name proves nothing. */
export function findExitSignature({ findExit, sources }: Anatomy, takesColumnFirst: boolean): Finding {
  const target =
    findExit ?? sources.flatMap((source) => source.functions).find((each) => /^find_?exit$/i.test(each.name));
  if (!target) return fail({ mistake: "no FindExit", message: "There is no function FindExit." });
  // The const of a parameter that is passed by value is no part of a signature.
  const plain = (type: Type): string =>
    spell({ ...resolved(type, sources), isConst: type.isConst && type.indirection !== "" });
  const written = ({ returns, name, parameters }: CppFunction): string =>
    `${plain(returns)} ${name}(${parameters.map(({ type }) => plain(type)).join(", ")})`;
  if (written(target) !== PROVIDED) {
    return fail({
      ...target.place,
      mistake: written(target),
      message: `The signature is ${written(target)}, not ${PROVIDED}.`,
    });
  }
  if (!takesColumnFirst) return pass();
  return fail({
    ...target.place,
    mistake: "column first",
    message: "FindExit uses its first parameter as the column; the row comes first.",
  });
}
