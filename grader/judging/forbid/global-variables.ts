import { resolved } from "../../source/aliases.ts";
import { type Declared, declaredIn } from "../../source/declarator.ts";
import { withMacros } from "../../source/macros.ts";
import { parametersOf, type Source } from "../../source/source.ts";
import type { Syntax } from "../../source/syntax.ts";
import type { Use } from "./uses.ts";

const isInner = ({ type }: Syntax): boolean =>
  /^(function_definition|compound_statement|field_declaration_list|declaration)$/.test(type);

/** The variables outside every function and class that can change. */
export function globalVariables(source: Source, sources: Source[]): Use[] {
  return withMacros(source.root, sources, isInner).flatMap(({ node, line, macro }) => {
    if (node.type !== "declaration" || isConstant(node, sources)) return [];
    const isExtern = node.children.some(({ text }) => text === "extern");
    return declaredIn(node)
      .filter((each) => isVariable(each, sources) && (each.hasValue || !isExtern))
      .filter(({ type }) => !resolved(type, sources).isConst)
      .map(({ name }) => ({
        line,
        macro,
        what: `the global variable ${name}`,
        isUnsure: !node.isWellFormed,
      }));
  });
}

/** `const char* name` is a constant too, to whoever writes it. */
function isConstant(declaration: Syntax, sources: Source[]): boolean {
  const isApart = ({ role, type }: Syntax): boolean =>
    role === "value" || /^(template_argument|parameter|field_declaration)_list$/.test(type);
  return withMacros(declaration, sources, isApart).some(({ node }) => /^const(expr)?$/.test(node.text));
}

function isVariable({ name, signature }: Declared, sources: Source[]): boolean {
  // `int List::count` defines a member.
  if (name === "" || name.includes("::")) return false;
  if (!signature) return true;
  // `ifstream in(NAME);` reads like a function's declaration, unless NAME is known to be a value.
  const [first] = parametersOf(signature);
  return (
    first?.name === "" &&
    sources.some(({ root }) => root.descendants(isInner).some((node) => isValue(node, first.type.base)))
  );
}

function isValue(node: Syntax, name: string): boolean {
  if (node.type === "preproc_def")
    return node.field("name")?.text === name && /^\s*["'\d]/.test(node.field("value")?.text ?? "");
  return (
    node.type === "declaration" && declaredIn(node).some((each) => each.name === name && !each.signature)
  );
}
