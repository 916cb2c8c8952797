import { directivesIn, macroOf } from "#grader/source/directives";
import { type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

/** `#ifdef` for `#ifndef` hides the whole header, and a guard named as the class erases that name. */
export const harmfulGuard: Mend = {
  says: "Corrected an include guard that hid the code it guards.",
  splices(source, { errors }) {
    const [test, definition] = directivesIn(source.text.replaceAll("\r", " ")).filter(
      ({ keyword }) => !/^(include|pragma)$/.test(keyword),
    );
    if (errors.length === 0 || !test || definition?.keyword !== "define") return [];
    const name = macroOf(test);
    if (definition.rest !== name) return [];
    const text = source.text.slice(test.start, definition.end);
    if (test.keyword === "ifdef") return [replace(test, text.replace("ifdef", "ifndef"), definition)];
    const erases = test.keyword === "ifndef" && tokensOf(source).some((token) => token.text === name);
    return erases
      ? [replace(test, text.replace(new RegExp(`\\b${name}\\b`, "g"), `${name.toUpperCase()}_H`), definition)]
      : [];
  },
};
