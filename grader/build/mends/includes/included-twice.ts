import { includedBy, resolveInclude } from "#grader/build/includes";
import { errorsIn, type Mend, replace } from "../mend.ts";

/** Adding a guard would also do, but would hide that the student wrote none. */
export const includedTwice: Mend = {
  says: "Took out a second #include of a header that has no working guard.",
  splices(source, broken) {
    const targets = source.includes.map(({ path, isLocal }) =>
      isLocal ? resolveInclude(path, broken.sources) : undefined,
    );
    return source.includes.flatMap(({ node }, index) => {
      const header = targets[index];
      if (!header || errorsIn(header, broken, /^redefinition of/).length === 0) return [];
      const comesAnyway = targets.some((other, at) =>
        other === header ? at < index : other && includedBy(other, broken.sources).has(header),
      );
      return comesAnyway ? replace(node, "", node.field("path")) : [];
    });
  },
};
