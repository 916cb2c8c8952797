import { includedBy, includedUnits } from "#grader/build/includes";
import { isUnit } from "#grader/source/source";
import { type Mend, replace } from "../mend.ts";

/** Leaving the included file out of the link is tried before any mend. This is for where that is not enough. */
export const includedUnit: Mend = {
  says: "Included headers in place of a .cpp file.",
  splices(source, { sources, log }) {
    if (!/redefinition of|multiple definition of|nested (too deeply|depth)/.test(log)) return [];
    return includedUnits(sources).flatMap(({ unit, place }) => {
      const include = source.includes.find(
        ({ node }) => place.file === source.name && node.line === place.line,
      );
      if (!include) return [];
      const headers = [...includedBy(unit, sources)].filter(
        ({ name }) => isUnit(source.name) && !isUnit(name),
      );
      const lines = headers.map(({ name }) => `#include "${Buffer.from(name).toString("latin1")}"`);
      const lacking = lines.filter((line) => !source.text.includes(line));
      return replace(include.node, lacking.join("\n"), include.node.field("path"));
    });
  },
};
