import { type Directive, macroOf } from "./directives.ts";
import { parse } from "./parse.ts";
import type { Syntax } from "./syntax.ts";

/** A macro's text; false if it is not defined; undefined if that is not known. */
export type MacroValue = string | false | undefined;

const MAX_STEPS = 200;
const OPERATIONS: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "&&": (a, b) => !!(a && b),
  "||": (a, b) => !!(a || b),
};

/** Whether the condition of an #if, #ifdef, #ifndef, #elif or #else holds, if that can be known. */
export function holds(directive: Directive, macro: (name: string) => MacroValue): boolean | undefined {
  let steps = 0;
  const isDefined = (name: string): number =>
    macro(name) === undefined ? Number.NaN : Number(macro(name) !== false);
  const ofText = (text: string): number => {
    const root = parse(`#if ${text}\n#endif\n`);
    return root.isWellFormed ? ofNode(root.children[0]?.field("condition")) : Number.NaN;
  };
  // NaN stands for a value that is not known.
  const ofNode = (node: Syntax | undefined): number => {
    if (!node || steps++ > MAX_STEPS) return Number.NaN;
    const operator = node.field("operator")?.text ?? "";
    if (node.type === "number_literal") return Number(node.text.replace(/[ul]+$/i, ""));
    if (node.type === "parenthesized_expression") return ofNode(node.parts[0]);
    if (node.type === "preproc_defined") return isDefined(node.parts.at(-1)?.text ?? "");
    if (node.type === "identifier") {
      const value = macro(node.text);
      if (node.text === "true" || node.text === "false") return Number(node.text === "true");
      return value ? ofText(value) : value === false ? 0 : Number.NaN;
    }
    if (operator === "!") return apply("==", ofNode(node.field("argument")), 0);
    return apply(operator, ofNode(node.field("left")), ofNode(node.field("right")));
  };
  if (directive.keyword === "else") return true;
  const value = directive.keyword.endsWith("def") ? isDefined(macroOf(directive)) : ofText(directive.rest);
  return Number.isNaN(value) ? undefined : (value !== 0) !== (directive.keyword === "ifndef");
}

function apply(operator: string, a: number, b: number): number {
  if (operator === "&&" && (a === 0 || b === 0)) return 0;
  if (operator === "||" && (a || b)) return 1;
  return Number.isNaN(a + b) ? Number.NaN : Number(OPERATIONS[operator]?.(a, b));
}
