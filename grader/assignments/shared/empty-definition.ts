import type { CppClass, CppFunction } from "#grader/source/source";

/** A definition of a declared member that does nothing. */
export function emptyDefinition(
  { name, node, returns, parameters, isConst }: CppFunction,
  owner: CppClass,
): string {
  const result = `${returns.isConst ? "const " : ""}${node.field("type")?.text ?? ""}${returns.indirection}`;
  const list = parameters.map((each) => each.node.text.replace(/\s*=[\s\S]*/, "")).join(", ");
  const body = /^(void)?$/.test(result) ? "" : "    return {};\n";
  return `${result} ${owner.fullName}::${name}(${list})${isConst ? " const" : ""} {\n${body}}\n`.trimStart();
}
