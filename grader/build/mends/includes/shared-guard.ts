import type { Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { type Mend, replace } from "../mend.ts";

/** A header that was started as a copy of another hides it. */
export const sharedGuard: Mend = {
  says: "Gave a header an include guard of its own.",
  splices(source, { sources, errors }) {
    const names = guardOf(source);
    const guard = names[0]?.text;
    const sharing = sources.filter((other) => guardOf(other)[0]?.text === guard);
    const own = source.name.toUpperCase().replace(/\W/g, "_");
    if (!guard || errors.length === 0 || sharing.length < 2 || guard === own) return [];
    return names.map((name) => replace(name, own));
  },
};

/** The name after `#ifndef`, and the same after `#define`. */
function guardOf({ root }: Source): Syntax[] {
  const [name, definition] = root.parts.find((node) => node.children[0]?.type === "#ifndef")?.parts ?? [];
  const defined =
    definition?.type === "preproc_def" && !definition.field("value") && definition.field("name");
  return name && defined && defined.text === name.text ? [name, defined] : [];
}
