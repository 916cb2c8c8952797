import { includedBy } from "#grader/build/includes";
import { spell } from "#grader/source/declarator";
import { isUnit } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

/** Visual Studio links a constant that has its value in the class and no definition, even where its address is taken. */
export const staticConstant: Mend = {
  says: "Defined a static member that was only declared in the class.",
  splices: (source, { sources, log }) =>
    sources.flatMap((home) => {
      if (source !== sources.find((unit) => isUnit(unit.name) && includedBy(unit, sources).has(home)))
        return [];
      return home.classes.flatMap(({ fullName, members }) =>
        members
          .filter(
            ({ name, hasValue, type }) =>
              hasValue === type.isConst &&
              type.bounds.length === 0 &&
              log.includes(`undefined reference to \`${fullName}::${name}'`),
          )
          .map(({ name, type }) => `\n${spell(type)} ${fullName}::${name};\n`)
          .map((text) => insertAt(source.text.length, text)),
      );
    }),
};
