import { includedBy, resolveInclude } from "#grader/build/includes";
import type { Source } from "#grader/source/source";
import { type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

export const circularInclude: Mend = {
  says: "Declared a class in place of including its header, since the two headers include each other.",
  splices(source, { sources, errors }) {
    if (errors.length === 0) return [];
    return source.includes.flatMap(({ path, isLocal, node }) => {
      const other = isLocal ? resolveInclude(path, sources) : undefined;
      if (!other || !includedBy(other, sources).has(source)) return [];
      // Of the two, the header that needs less of the other gives way.
      const [need, otherNeed] = [needFor(source, other), needFor(other, source)];
      if (need > otherNeed || (need === otherNeed && source.name < other.name)) return [];
      const declarations = (other === source ? [] : other.classes)
        .filter(
          ({ name, fullName }) => name === fullName && tokensOf(source).some(({ text }) => text === name),
        )
        .map(({ name, node }) => `${node.children[0]?.text} ${name};`);
      return replace(node, declarations.join(" "), node.field("path"));
    });
  },
};

/** How often a header names another's classes. Holding one by value needs its whole definition. */
function needFor(source: Source, other: Source): number {
  const names = other.classes.map(({ name }) => name);
  const tokens = tokensOf(source);
  return tokens.reduce(
    (need, { text }, index) =>
      need + (names.includes(text) ? (/^[&*;]$/.test(tokens[index + 1]?.text ?? "") ? 1 : 100) : 0),
    0,
  );
}
