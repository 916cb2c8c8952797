import type { Declared } from "./declarator.ts";
import type { CppFunction } from "./source.ts";

/** The parser takes `string (Robot::*go)(Grid &)` for a function named string, and a macro's call for one too. */
export function isPointerOrMacro({ name, type, signature }: Declared, owner: string | undefined): boolean {
  if (type.base !== "" || name === owner) return false;
  return /^[A-Z][A-Z\d_]+$/.test(name) || /^[\w:\s]+\(\s*(\w+\s*::\s*)*\*/.test(signature?.text ?? "");
}

/** `Grid grid(name);` outside a function reads as a prototype. One that nothing defines is a variable. */
export function isVariable({ name, owner, body, parameters }: CppFunction, all: CppFunction[]): boolean {
  return (
    !owner &&
    !body &&
    parameters.length > 0 &&
    parameters.every(
      (each) => !each.name && !each.type.indirection && each.node.field("type")?.type !== "primitive_type",
    ) &&
    !all.some((each) => each.name === name && each.body)
  );
}
