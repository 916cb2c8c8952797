import type { Syntax } from "./syntax.ts";

/** A type, spelt one way: no `std::`, with `const` apart. */
export interface Type {
  base: string;
  isConst: boolean;
  /** `&`, `*`, `**` and so on; empty for a value. */
  indirection: string;
  /** The expression of each array bound, outermost first. */
  bounds: (Syntax | undefined)[];
}

export interface Declared {
  /** The name with any qualifiers; empty for an unnamed parameter. */
  name: string;
  nameNode?: Syntax;
  /** For a function, what it returns. */
  type: Type;
  /** The declarator that holds the parameters, when a function is declared. */
  signature?: Syntax;
  hasValue: boolean;
}

/** Reads what one declarator of a declaration, a definition or a parameter declares. */
export function declared(owner: Syntax, declarator = owner.field("declarator")): Declared {
  const type: Type = {
    base: baseName(owner.field("type")),
    isConst: owner.children.some((child) => child.type === "type_qualifier" && /^const/.test(child.text)),
    indirection: "",
    bounds: [],
  };
  const result: Declared = { name: "", type, hasValue: owner.field("default_value") !== undefined };
  let node = declarator;
  for (; node?.type.endsWith("_declarator"); node = node.field("declarator") ?? innerOf(node)) {
    if (node.type.endsWith("pointer_declarator")) type.indirection += "*";
    else if (node.type.endsWith("reference_declarator")) type.indirection += node.children[0]?.type;
    else if (node.type.endsWith("array_declarator")) type.bounds.unshift(node.field("size"));
    else if (node.type === "init_declarator") result.hasValue = true;
    // `int (*step)(int)` declares a pointer, not a function.
    else if (node.type === "function_declarator" && !/^\([^)]*[*&]/.test(node.text)) result.signature = node;
  }
  const trailing = result.signature?.children.find((child) => child.type === "trailing_return_type")
    ?.parts[0];
  if (trailing) result.type = declared(trailing).type;
  return { ...result, name: node?.text.replace(/\s+/g, "") ?? "", nameNode: node };
}

export function declaredIn(declaration: Syntax): Declared[] {
  return declaration.children
    .filter((child) => child.role === "declarator")
    .map((declarator) => declared(declaration, declarator));
}

export function spell({ base, isConst, indirection }: Type): string {
  return `${isConst ? "const " : ""}${base}${indirection}`;
}

export function isInteger({ base, indirection, bounds }: Type): boolean {
  const integer = /^((un)?signed|short|long|int|s?size_t|u?int\d+_t)( (short|long|int))*$/;
  return integer.test(base) && !indirection.includes("*") && bounds.length === 0;
}

export function isStream({ type }: Declared): boolean {
  return /^(i|if|f|io)stream$/.test(type.base);
}

export function isFileName({ type }: Declared): boolean {
  return (
    type.base === "string" || (type.base === "char" && (type.indirection === "*" || type.bounds.length === 1))
  );
}

function innerOf(declarator: Syntax): Syntax | undefined {
  const wraps = /(reference|parenthesized|attributed)_declarator$/.test(declarator.type);
  return wraps ? declarator.parts[0] : undefined;
}

function baseName(type: Syntax | undefined): string {
  return ((type?.type.match(/^(class|struct|enum)_/) ? type.field("name") : type)?.text ?? "")
    .replace(/\s+/g, " ")
    .replace(/ ?([<>,:]) ?/g, "$1")
    .replace(/(::)?\bstd::/g, "");
}
