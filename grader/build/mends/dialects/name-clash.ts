import { declaredIn } from "#grader/source/declarator";
import { insertAt } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import type { Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

const CLASH = /^reference to '(\w+)' is ambiguous|^'.*?(\w+)(?: \[.*\])?' redeclared as different kind/;

/** The headers of Linux declare names, such as `index` and `y1`, that other systems leave free. */
export const nameClash: Mend = {
  says: "Renamed a global variable, constant or type whose name the standard library also has.",
  splices(source, { sources, errors }) {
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
  },
};

function namesOf(node: Syntax): string[] {
  if (/^(enumerator|(enum|struct)_specifier)$/.test(node.type)) return [node.field("name")?.text ?? ""];
  return node.type === "declaration"
    ? declaredIn(node).flatMap(({ name, signature }) => (signature ? [] : name))
    : [];
}
