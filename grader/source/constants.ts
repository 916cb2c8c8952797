import type { Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";

const MAX_DEPTH = 8;
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
};

/** The value of an array bound made of numbers, named constants and arithmetic. */
export function constantValue(node: Syntax | undefined, sources: Source[], depth = 0): number | undefined {
  if (!node || depth > MAX_DEPTH) return undefined;
  const valueOfPart = (part: Syntax | undefined): number | undefined =>
    constantValue(part, sources, depth + 1);
  if (/^(parenthesized_expression|initializer_list|argument_list)$/.test(node.type))
    return valueOfPart(node.parts[0]);
  if (node.type === "binary_expression") {
    const [left, right] = [valueOfPart(node.field("left")), valueOfPart(node.field("right"))];
    return left === undefined || right === undefined
      ? undefined
      : OPERATIONS[node.field("operator")?.text ?? ""]?.(left, right);
  }
  const digits = /^\s*\(?(\d+)[ul]*\)?\s*(\/[/*].*)?$/i.exec(node.text)?.[1];
  return digits
    ? Number(digits)
    : valueOfPart(definitionOf(node.text.split("::").at(-1)?.trim() ?? "", sources));
}

function definitionOf(name: string, sources: Source[]): Syntax | undefined {
  for (const mention of sources.flatMap((source) => source.root.all("identifier", "field_identifier"))) {
    if (mention.text !== name || !["name", "declarator"].includes(mention.role ?? "")) continue;
    const value = mention.parent?.children.find(
      (each) => each.start > mention.start && /value$/.test(each.role ?? ""),
    );
    if (value) return value;
  }
  return undefined;
}
