import { directivesIn, macroOf } from "#grader/source/directives";
import type { Source } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import { errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { lineEnd, offsetOf, tokensOf } from "./tokens.ts";

/** Only an include guard, which starts before all the code, is known to end with the file. */
const unpairedEndif: Way = (source, broken) => {
  const tokens = tokensOf(source);
  const missing = errorsIn(source, broken, /^unterminated #if/).some(
    ({ line }) => line < (tokens[0]?.line ?? Infinity),
  );
  if (missing) return [insertAt(source.text.length, "\n#endif\n")];
  return errorsIn(source, broken, /#endif'? without/)
    .filter(({ line }) => line > (tokens.at(-1)?.line ?? 0))
    .map(({ line }) => offsetOf(source, line))
    .map((start) => ({ start, end: lineEnd(source, start), text: "" }));
};

/** `#ifdef` for `#ifndef` hides the whole header, and a guard named as the class erases that name. */
const harmfulGuard: Way = (source, { errors }) => {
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
};

/** A header that was started as a copy of another hides it. */
const sharedGuard: Way = (source, { sources, errors }) => {
  const names = guardOf(source);
  const guard = names[0]?.text;
  const sharing = sources.filter((other) => guardOf(other)[0]?.text === guard);
  const own = source.name.toUpperCase().replace(/\W/g, "_");
  if (!guard || errors.length === 0 || sharing.length < 2 || guard === own) return [];
  return names.map((name) => replace(name, own));
};

/** The name after `#ifndef`, and the same after `#define`. */
function guardOf({ root }: Source): Syntax[] {
  const [name, definition] = root.parts.find((node) => node.children[0]?.type === "#ifndef")?.parts ?? [];
  const defined =
    definition?.type === "preproc_def" && !definition.field("value") && definition.field("name");
  return name && defined && defined.text === name.text ? [name, defined] : [];
}

export const guards: Mend = {
  says: "Corrected an include guard.",
  ways: [unpairedEndif, harmfulGuard, sharedGuard],
};
