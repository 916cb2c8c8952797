import type { CppFunction } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import type { Definition, Solution } from "./solution.ts";

/** The nodes of these types in the bodies, leaving out what `#ifdef` hides. */
export function nodesIn(definitions: Definition[], ...types: string[]): Syntax[] {
  return definitions
    .flatMap(({ body }) => body.descendants((node) => node.type === "preproc_ifdef"))
    .filter((node) => types.includes(node.type));
}

export function named({ definitions }: Solution, pattern: RegExp): Definition[] {
  return definitions.filter(({ name }) => pattern.test(name));
}

/** Declarations and definitions alike. */
export function signatures({ sources }: Solution, pattern: RegExp): CppFunction[] {
  return sources.flatMap(({ functions }) => functions).filter(({ name }) => pattern.test(name));
}

export function callsIn(definitions: Definition[], pattern: RegExp): Syntax[] {
  return nodesIn(definitions, "call_expression").filter((call) => pattern.test(calleeOf(call)));
}

export function calleeOf(call: Syntax): string {
  return /\w*$/.exec(call.field("function")?.text ?? "")?.[0] ?? "";
}

export function argumentsOf(call: Syntax): Syntax[] {
  return call.field("arguments")?.parts ?? [];
}

/** Every use of a name, in all the files. */
export function usesOf({ sources }: Solution, name: string): Syntax[] {
  return sources
    .flatMap(({ root }) => root.descendants())
    .filter((node) => node.type.endsWith("identifier") && node.text === name);
}

export function classBody({ sources }: Solution, name: string): Syntax[] {
  return sources
    .flatMap(({ classes }) => classes)
    .flatMap((each) => (each.name === name && each.node.field("body")) || []);
}

/** The comments that stand directly above a node, first to last. */
export function commentsAbove(node: Syntax): Syntax[] {
  const earlier = node.parent?.children.filter((each) => each.start < node.start) ?? [];
  const code = earlier.findLast((each) => each.type !== "comment");
  return earlier.filter((each) => !code || each.line > code.endLine);
}

/** The operands and the operator of a binary expression or an assignment. */
export function sidesOf(node: Syntax): { left: Syntax; operator: Syntax; right: Syntax }[] {
  const [left, operator, right] = ["left", "operator", "right"].map((role) => node.field(role));
  return left && operator && right ? [{ left, operator, right }] : [];
}

export function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}
