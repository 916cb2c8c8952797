import type { Source } from "../source/source.ts";
import type { Syntax } from "../source/syntax.ts";

export interface Token {
  /** Its text, with every string as `""`. */
  shape: string;
  /** A name that the submission or the starter declares, which a copier could change. `cout` is none. */
  isName: boolean;
  node: Syntax;
  /** Its file's place among the sources. */
  file: number;
  /** The outermost function that it stands in. */
  home?: Syntax;
}

const WHOLE = /^(comment|(raw_)?string_literal|char_literal|preproc_(include|call)|using_declaration)$/;
const NOT_CODE = /^(comment|preproc_(include|call)|using_declaration|#.*|\s*)$/;
const LAYOUT = /^([{}]|const|constexpr|static|inline)$/;
const NAMED_BY_NAME =
  /^(enumerator|alias_declaration|preproc_(function_)?def|(class|struct|enum)_specifier)$/;

/** The smallest pieces of a file, with each literal, comment and #include as one. */
export function leavesOf({ root }: Source): Syntax[] {
  const isWhole = (node: Syntax): boolean => WHOLE.test(node.type);
  return root
    .descendants(isWhole)
    .filter((node) => node.end > node.start && (isWhole(node) || !node.children[0]));
}

export function isCode(leaf: Syntax): boolean {
  return !NOT_CODE.test(leaf.type) && leaf.parent?.type !== "preproc_ifdef" && !isBareMacro(leaf.parent);
}

/** True where a name is given to something, as opposed to being used. */
export function isDeclaration({ type, role, parent }: Syntax): boolean {
  if (!type.endsWith("identifier") || !parent) return false;
  if (role === "name") return NAMED_BY_NAME.test(parent.type) || parent.role === "declarator";
  return role === "declarator" || /^(reference|structured_binding)_declarator$/.test(parent.type);
}

/** The code of a submission, file by file. */
export function tokensOf(leaves: Syntax[][], names: ReadonlySet<string>): Token[] {
  const symbols = new Map(leaves.flat().filter(isDeclaration).flatMap(namedSymbol));
  return leaves.flatMap((own, file) => {
    const code = own.filter((leaf) => isCode(leaf) && !isLayout(leaf));
    const tokens: Token[] = [];
    let home: Syntax | undefined;
    for (const node of code) {
      if (!home || node.start >= home.end) home = node.closest("function_definition");
      const shape = node.type.endsWith("string_literal")
        ? '""'
        : (symbols.get(node.text) ?? node.text.trim());
      tokens.push({ shape, isName: names.has(shape), node, file, home });
    }
    return withPostfixSteps(tokens);
  });
}

function isBareMacro(node: Syntax | undefined): boolean {
  return node?.type === "preproc_def" && !node.field("value")?.text.trim();
}

/** Braces, spare brackets, `std::`, `this->` and the like, which can be added or removed without changing the program. */
function isLayout({ type, parent, role }: Syntax): boolean {
  if (LAYOUT.test(type)) return true;
  if (parent?.type === "parenthesized_expression") return type === "(" || type === ")";
  if (parent?.type === "qualified_identifier")
    return role !== "name" && parent.field("scope")?.text === "std";
  return parent?.type === "field_expression" && role !== "field" && parent.field("argument")?.type === "this";
}

/** `const char WALL = 'X'` makes WALL read as 'X'. */
function namedSymbol({ text, parent }: Syntax): [string, string][] {
  const value = parent?.field("value");
  const isFixed = parent?.type === "preproc_def" || parent?.parent?.children.some(isConstant);
  return value && isFixed && /^'\\?.'$/.test(value.text.trim()) ? [[text, value.text.trim()]] : [];
}

function isConstant({ type, text }: Syntax): boolean {
  return type === "type_qualifier" && text.startsWith("const");
}

/** `++i` reads as `i++`. */
function withPostfixSteps(tokens: Token[]): Token[] {
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1];
    if (
      token.node.role === "operator" &&
      /^(\+\+|--)$/.test(token.shape) &&
      next?.node.parent === token.node.parent
    )
      if (next) [tokens[at], tokens[at + 1]] = [next, token];
  }
  return tokens;
}
