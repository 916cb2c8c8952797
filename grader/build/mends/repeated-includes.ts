import { isUnit, type Source } from "#grader/source/source";
import { includedBy, includedUnits, resolveInclude } from "../includes.ts";
import { errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

/** Leaving the included file out of the link is tried before any mend. This is for where that is not enough. */
const includedUnit: Way = (source, { sources, log }) => {
  if (!/redefinition of|multiple definition of|nested (too deeply|depth)/.test(log)) return [];
  return includedUnits(sources).flatMap(({ unit, place }) => {
    const include = source.includes.find(
      ({ node }) => place.file === source.name && node.line === place.line,
    );
    if (!include) return [];
    const headers = [...includedBy(unit, sources)].filter(({ name }) => isUnit(source.name) && !isUnit(name));
    const lines = headers.map(({ name }) => `#include "${Buffer.from(name).toString("latin1")}"`);
    const lacking = lines.filter((line) => !source.text.includes(line));
    return replace(include.node, lacking.join("\n"), include.node.field("path"));
  });
};

const circularInclude: Way = (source, { sources, errors }) => {
  if (errors.length === 0) return [];
  return source.includes.flatMap(({ path, isLocal, node }) => {
    const other = isLocal ? resolveInclude(path, sources) : undefined;
    if (!other || !includedBy(other, sources).has(source)) return [];
    // Of the two, the header that needs less of the other gives way.
    const [need, otherNeed] = [needFor(source, other), needFor(other, source)];
    if (need > otherNeed || (need === otherNeed && source.name < other.name)) return [];
    const declarations = (other === source ? [] : other.classes)
      .filter(({ name, fullName }) => name === fullName && tokensOf(source).some(({ text }) => text === name))
      .map(({ name, node }) => `${node.children[0]?.text} ${name};`);
    return replace(node, declarations.join(" "), node.field("path"));
  });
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

/** Adding a guard would also do, but would hide that the student wrote none. */
const includedTwice: Way = (source, broken) => {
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
};

export const repeatedIncludes: Mend = {
  says: "Changed an #include that brought the same code in twice, or in a circle.",
  ways: [includedUnit, circularInclude, includedTwice],
};
