import distance from "damerau-levenshtein";
import { declaredIn } from "#grader/source/declarator";
import type { Source } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import { headerFor, LIBRARY_NAMES, libraryUses } from "./library.ts";
import { type Broken, errorsIn, type Mend, replace, unknownNames, type Way } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

const NO_MEMBER = /has no member named '(\w+)'|^'(\w+)' is not a member of|any field named '(\w+)'/;

/** The same but for letter case and underscores, or for one letter in five or more. */
export function isAlike(a: string, b: string): boolean {
  const [x = "", y = ""] = [a, b].map((name) => name.toLowerCase().replaceAll("_", ""));
  if (x === y) return a !== b;
  const [digits, otherDigits] = [x, y].map((name) => name.replace(/\D/g, ""));
  const isSwap = [...x].sort().join() === [...y].sort().join();
  return Math.max(x.length, y.length) >= 5 && digits === otherDigits && !isSwap && distance(a, b).steps === 1;
}

/** Puts in place of an unknown name the one declared name that is alike. */
const misspeltName: Way = (source, broken) => {
  const errors = errorsIn(source, broken);
  const unknown = unknownNames(source, broken);
  if (errors.length + unknown.size === 0) return [];
  const declared = broken.sources.flatMap(namesDeclaredIn);
  const library = libraryUses(source, broken).map(({ token }) => token);
  return tokensOf(source).flatMap((token, index, tokens) => {
    const { text, start } = token;
    const [before = "", next] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    const isMember = /^(\.|->)$/.test(before);
    const refusal = errors.find(({ message }) => NO_MEMBER.exec(message)?.slice(1).join("") === text);
    if (!(refusal || (unknown.has(text) && !isMember)) || library.includes(token)) return [];
    const visible = declared
      .filter(
        ({ file, scope }) =>
          !scope || (!isMember && file === source.name && scope.start <= start && start < scope.end),
      )
      .map(({ name }) => name);
    if (visible.includes(text)) return [];
    const suggested = /did you mean '(\w+)'/.exec(refusal?.message ?? "")?.slice(1) ?? [];
    const alike = (names: string[]): string[] => names.filter((name) => isAlike(text, name));
    const own = alike(visible);
    const [meant, rival] = new Set(
      own.length > 0 ? own : alike(isMember ? suggested : libraryNames(text, next, broken)),
    );
    // `Row = row;` sets something that was never declared.
    const setsItself = [-1, 1].some(
      (step) =>
        tokens[index + step]?.text === "=" &&
        tokens[index + 2 * step]?.text === meant &&
        tokens[index + step + 2]?.text === ";" &&
        /^[;{})]$/.test(tokens[index + step - 2]?.text ?? ""),
    );
    return meant && !rival && !setsItself ? replace(token, meant) : [];
  });
};

/** Those that could stand here: an undeclared `found` is not `round(`, nor `count` `cout`. */
function libraryNames(typed: string, next: string | undefined, broken: Broken): string[] {
  return [...LIBRARY_NAMES]
    .filter(([name, known]) => headerFor(name, broken) && (!known.next || known.next === next))
    .map(([name]) => name)
    .filter((name) => name.length >= 5 || name.toLowerCase() === typed.toLowerCase());
}

/** With the function that a local name belongs to. */
function namesDeclaredIn({ name: file, root }: Source): { name: string; file: string; scope?: Syntax }[] {
  return root.descendants().flatMap((node) => {
    const isNamed =
      /^(enumerator|preproc_(function_)?def|alias_declaration)$/.test(node.type) ||
      (node.type.endsWith("_specifier") && node.field("body"));
    const declares = /declaration$|^(function|type)_definition$|^for_range_loop$/.test(node.type);
    const names = isNamed
      ? [node.field("name")?.text ?? ""]
      : declares
        ? declaredIn(node).map(({ name }) => name)
        : [];
    const scope = node.closest("function_definition", "declaration", "field_declaration");
    return names.filter((name) => /^\w+$/.test(name)).map((name) => ({ name, file, scope }));
  });
}

const CLASH = /^reference to '(\w+)' is ambiguous|^'.*?(\w+)(?: \[.*\])?' redeclared as different kind/;

/** The headers of Linux declare names, such as `index` and `y1`, that other systems leave free. */
const nameClash: Way = (source, { sources, errors }) => {
  const clashing = errors.flatMap(({ message }) => CLASH.exec(message)?.slice(1) ?? []);
  const globals = sources
    .flatMap(({ root }) => root.descendants((node) => node.type === "compound_statement"))
    .flatMap(namesOf)
    .filter((name) => clashing.includes(name));
  return tokensOf(source)
    .filter(
      ({ text }, index, tokens) =>
        globals.includes(text) && tokens[index + 1]?.text !== "(" && tokens[index - 2]?.text !== "std",
    )
    .map(({ end }) => insertAt(end, "_"));
};

function namesOf(node: Syntax): string[] {
  if (/^(enumerator|(enum|struct)_specifier)$/.test(node.type)) return [node.field("name")?.text ?? ""];
  return node.type === "declaration"
    ? declaredIn(node).flatMap(({ name, signature }) => (signature ? [] : name))
    : [];
}

export const names: Mend = {
  says: "Corrected a name to the one declared name that is nearly the same.",
  ways: [misspeltName],
};

export const clashingNames: Mend = {
  says: "Renamed a global variable, constant or type whose name the standard library also has.",
  ways: [nameClash],
};
