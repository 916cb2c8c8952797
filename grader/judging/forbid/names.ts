import { withMacros } from "../../source/macros.ts";
import type { Source } from "../../source/source.ts";
import type { Syntax } from "../../source/syntax.ts";
import { tokensIn, type Use } from "./uses.ts";

const ALIASES = ["type_definition", "alias_declaration"];

/** Finds where code names a type or a function, itself or by an alias. `std::name` is only the library's. */
export function nameFinder(rule: string, sources: Source[]): (scope: Syntax) => Use[] {
  const name = rule.replace(/^std::/, "");
  const declarations = sources
    .flatMap(({ root }) => root.descendants())
    .filter((node) => node.text === name && isDeclaring(node));
  const hasOwn = declarations.some(namesOwnCode);
  const isUse = (token: Syntax): boolean => {
    if (token.text !== name || isDeclaring(token)) return false;
    if (isFromStd(token)) return true;
    if (rule !== name && (hasOwn || token.type === "field_identifier")) return false;
    if (token.type === "field_identifier") return isCalled(token);
    // A variable may well be called `exit`, `stack` or `map`.
    return token.type !== "identifier" || isCalled(token) || declarations.length === 0;
  };
  const aliases = aliasesOf(isUse, sources);
  // The library's names are in lower case, and a rule against its `sort` may not mean the student's own.
  const mayBeOwn = hasOwn && name === name.toLowerCase();
  return (scope) =>
    tokensIn(scope, sources).flatMap(({ node, line, macro }): Use | [] => {
      if (isUse(node)) return { line, macro, what: name, isUnsure: mayBeOwn && !isFromStd(node) };
      const isAlias = node.type !== "identifier" && aliases.has(node.text) && !isDeclaring(node);
      return isAlias ? { line, macro, what: `${name}, as ${node.text}`, isUnsure: mayBeOwn } : [];
    });
}

function aliasesOf(isUse: (token: Syntax) => boolean, sources: Source[]): Set<string> {
  const definitions = sources
    .flatMap(({ root }) => root.all(...ALIASES))
    .map((alias) =>
      withMacros(alias, sources, ({ type }) => type === "field_declaration_list").map(({ node }) => node),
    );
  const aliases = new Set<string>();
  for (let known = -1; known < aliases.size; ) {
    known = aliases.size;
    for (const nodes of definitions.filter((each) =>
      each.some((node) => isUse(node) || aliases.has(node.text)),
    ))
      for (const { text } of nodes.filter((node) => node.type === "type_identifier" && isDeclaring(node)))
        aliases.add(text);
  }
  return aliases;
}

function isDeclaring({ type, role, parent }: Syntax): boolean {
  if (!type.endsWith("identifier") || type === "qualified_identifier" || !parent) return false;
  if (
    role === "declarator" ||
    /^(reference|structured_binding|parenthesized)_declarator$|^preproc_params$/.test(parent.type)
  )
    return true;
  if (parent.type === "qualified_identifier") return role === "name" && parent.role === "declarator";
  return (
    role === "name" &&
    /^(enumerator|alias_declaration|(class|struct|enum|union)_specifier)$/.test(parent.type)
  );
}

function namesOwnCode(declaring: Syntax): boolean {
  const { type, parent } = declaring;
  if (type === "type_identifier") return !ALIASES.includes(parent?.type ?? "");
  return whole(declaring).parent?.type === "function_declarator" && !declaring.closest("compound_statement");
}

/** A name with its qualifiers, its template arguments and its receiver. */
function whole(token: Syntax): Syntax {
  const isPart = token.role === "name" || token.role === "field";
  const wraps = /^(qualified_identifier|template_(type|function|method)|field_expression)$/.test(
    token.parent?.type ?? "",
  );
  return token.parent && isPart && wraps ? whole(token.parent) : token;
}

function isCalled(token: Syntax): boolean {
  return whole(token).role === "function";
}

function isFromStd(token: Syntax): boolean {
  return /^(::)?std\s*::/.test(whole(token).text);
}
