import { declarationsOf } from "#grader/source/calls";
import { isInteger } from "#grader/source/declarator";
import type { CppFunction, Parameter, Source } from "#grader/source/source";

/** The variable or value that an assignment has for a parameter, if it knows what the parameter is. */
export type ArgumentFor = (parameter: Parameter) => string | undefined;

/**
 * The arguments for a call of a student's function, whatever its parameters. Those that the handout does not have
 * get their default, the literal that the student passes, or a neutral value. Undefined if one can have none.
 */
export function argumentsOf(
  target: CppFunction,
  sources: Source[],
  argumentFor: ArgumentFor,
): string | undefined {
  const known = target.parameters.map((parameter) => {
    const name = argumentFor(parameter);
    return name && addressedFor(parameter, name);
  });
  const count = Math.max(requiredCount(target, sources), known.findLastIndex(Boolean) + 1);
  const given = target.parameters
    .slice(0, count)
    .map((parameter, index) => known[index] ?? ownLiteral(index, target, sources) ?? neutralValue(parameter));
  return given.includes(undefined) ? undefined : given.join(", ");
}

/** How many parameters have no default value. */
export function requiredCount(target: CppFunction, sources: Source[]): number {
  const counts = declarationsOf(target, sources).map(
    (form) => form.parameters.filter((each) => !each.hasValue).length,
  );
  return Math.min(target.parameters.length, ...counts);
}

/** A parameter for a C string gets the letters of a std::string. */
function addressedFor({ type }: Parameter, name: string): string {
  if (type.base === "char" && (type.indirection === "*" || type.bounds.length === 1)) return `&${name}[0]`;
  return type.indirection.startsWith("*") ? `&${name}` : name;
}

function ownLiteral(index: number, target: CppFunction, sources: Source[]): string | undefined {
  const mentions = (statement = ""): boolean => statement.split(/\W+/).includes(target.name);
  const given = sources
    .flatMap(({ root }) => root.all("argument_list"))
    .filter((list) => list.parts.length === target.parameters.length)
    .filter((list) => mentions(list.closest("declaration", "expression_statement")?.text))
    .map((list) => list.parts[index]);
  const defaults = declarationsOf(target, sources).map((form) =>
    form.parameters[index]?.node.field("default_value"),
  );
  return [...given, ...defaults].find((each) =>
    /^((char|number|string)_literal|true|false)$/.test(each?.type ?? ""),
  )?.text;
}

function neutralValue({ type }: Parameter): string | undefined {
  if (type.base === "ostream") return type.indirection === "*" ? "&std::cout" : "std::cout";
  const isPlain = isInteger(type) || /^(bool|char|string)$/.test(type.base);
  if (!isPlain || type.indirection.includes("*") || type.bounds.length > 0) return undefined;
  if (!type.indirection || type.isConst) return type.base === "string" ? '""' : "0";
  // A static lives as long as the reference needs it, and is no leak.
  const name = type.base === "string" ? "std::string" : type.base;
  return `[]() -> ${name}& { static ${name} grader_spare; return grader_spare = {}; }()`;
}
