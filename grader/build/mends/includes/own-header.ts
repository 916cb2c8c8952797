import { includedBy } from "#grader/build/includes";
import { isUnit } from "#grader/source/source";
import { errorsIn, type Mend } from "../mend.ts";
import { addLines } from "./add-lines.ts";

export const ownHeader: Mend = {
  says: "Included the header of a class that the code uses.",
  splices(source, broken) {
    const { sources } = broken;
    const named = errorsIn(
      source,
      broken,
      /not (been )?declared|does not name a type|incomplete type/,
    ).flatMap(({ message }) => message.split(/\W+/));
    const included = includedBy(source, sources);
    const lines = sources
      .filter((header) => !isUnit(header.name) && !included.has(header))
      .flatMap((header) =>
        header.classes
          .filter(({ name }) => named.includes(name))
          .map(({ name, node }) =>
            includedBy(header, sources).has(source)
              ? `${node.children[0]?.text} ${name};`
              : `#include "${Buffer.from(header.name).toString("latin1")}"`,
          ),
      );
    return addLines(
      source,
      lines.filter((line) => !source.text.includes(line)),
    );
  },
};
