import type { Source } from "../source/source.ts";
import { includedBy } from "./includes.ts";

/** The files that no other includes. Of a template's two files that include each other, it is the header. */
export function outermost(sources: Source[]): Source[] {
  const reach = new Map(sources.map((source) => [source, includedBy(source, sources)]));
  const rank = ({ name }: Source): number => Number(/\.h\w*$/i.test(name));
  const isWithin = (inner: Source, outer: Source): boolean =>
    !!reach.get(outer)?.has(inner) && (!reach.get(inner)?.has(outer) || rank(outer) > rank(inner));
  return sources.filter((inner) => !sources.some((outer) => isWithin(inner, outer)));
}
