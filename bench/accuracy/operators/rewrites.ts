import { declaredIn } from "#grader/source/declarator";
import type { Syntax } from "#grader/source/syntax";
import { before, closing, type Edit, everywhere, type Operators, opening, replace } from "../operator.ts";
import { classBody, commentsAbove, nodesIn, sidesOf } from "../sites.ts";
import type { Definition, Solution } from "../solution.ts";

const MIRRORED: Record<string, string> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
};

const DECOYS = `
    // if (maze[row - 1][col] != 'X') return; else break; then go south, west, north, east
    /* std::ifstream in("input.txt"); FindExit(0, 0, found); return "X"; } */
    (void)"return; break; } class maze { while (true) solve(maze); // Found exit!";
#if 0
    return; } not C++ at all
#endif
`;

/** Rewrites that keep the meaning of any of the solutions, each sampled `quota` times. */
export function rewrites(className: string, quota: number): Operators {
  const all = {
    "rename-variables": everywhere(({ definitions }) => definitions.flatMap(renameVariables)),
    "trade-parameter-names": everywhere(({ definitions }) => definitions.flatMap(tradeParameterNames)),
    "one-token-a-line": everywhere((solution) => reformat(solution, "\r\n\t")),
    "one-line-a-function": everywhere((solution) => reformat(solution, " ")),
    "reorder-functions": everywhere((solution) => reorder(solution, className)),
    "extract-helpers": everywhere((solution) => extractHelpers(solution, className)),
    "misleading-text": everywhere(({ definitions }) => definitions.map(({ body }) => opening(body, DECOYS))),
    "mirror-comparisons": everywhere(mirrorComparisons),
    "for-to-while": everywhere(({ definitions }) => nodesIn(definitions, "for_statement").flatMap(asWhile)),
    "invert-branches": everywhere(({ definitions }) => nodesIn(definitions, "if_statement").flatMap(invert)),
    "name-the-symbols": everywhere(nameSymbols),
  };
  return Object.fromEntries(Object.entries(all).map(([name, operator]) => [name, [quota, operator]]));
}

function rename({ node, body }: Definition, names: Map<string, string>): Edit[] {
  // The parser takes the stream in `Maze maze(stream);` for a type.
  return [...node.all("identifier"), ...body.all("type_identifier")].flatMap((use) => {
    const name = names.get(use.text);
    return name && use.parent?.type !== "qualified_identifier" ? replace(use, name) : [];
  });
}

function renameVariables(definition: Definition): Edit[] {
  const locals = definition.body.all("declaration").flatMap(declaredIn);
  const names = [...definition.parameters, ...locals].map(({ name }) => name);
  return rename(definition, new Map(names.map((name, index) => [name, `v${index}`])));
}

/** The row is then called what the column was. */
function tradeParameterNames(definition: Definition): Edit[] {
  const [a, b] = definition.parameters.filter(({ type }) => type.base === "int").map(({ name }) => name);
  return a && b ? rename(definition, new Map([[a, b]]).set(b, a)) : [];
}

/** Comments and directives need their own lines, so bodies that hold them stay as they are. */
function reformat({ definitions }: Solution, gap: string): Edit[] {
  const isToken = (node: Syntax): boolean => node.children.length === 0 || node.type.endsWith("_literal");
  return definitions
    .filter(({ body, source }) => !/\/\/|#/.test(source.text.slice(body.start, body.end)))
    .map(({ body }) => {
      const tokens = body.descendants(isToken).filter(isToken);
      return replace(body, tokens.map(({ text }) => text).join(gap));
    });
}

function membersOf({ definitions }: Solution, className: string): Definition[] {
  return definitions.filter(({ owner, source }) => owner === className && source.name.endsWith(".cpp"));
}

function reorder(solution: Solution, className: string): Edit[] {
  const slots = membersOf(solution, className).map(({ node, source }) => {
    const start = (commentsAbove(node).at(0) ?? node).start;
    return { node, start, end: node.end, text: source.text.slice(start, node.end) };
  });
  return slots.map((slot, index) => ({ ...slot, text: slots.at(-1 - index)?.text ?? slot.text }));
}

/** Each member function hands its work to a private one. */
function extractHelpers(solution: Solution, className: string): Edit[] {
  return membersOf(solution, className)
    .filter(({ name, node }) => name !== className && !node.text.startsWith("auto"))
    .flatMap(({ name, node, body, parameters, isConst }) => {
      const returns = node.field("type")?.text;
      const head = `${name}Step(${parameters.map((each) => each.node.text).join(", ")})${isConst ? " const" : ""}`;
      const call = `${returns === "void" ? "" : "return "}${name}Step(${parameters.map((each) => each.name).join(", ")});`;
      const comment = `// Does the work of ${name}.\n`;
      return [
        before(body, `{ /* Hands over. */ ${call} }\n\n${comment}${returns} ${className}::${head} `),
        ...classBody(solution, className).map((each) =>
          closing(each, `\nprivate:\n${comment}${returns} ${head};\n`),
        ),
      ];
    });
}

function mirrorComparisons({ definitions }: Solution): Edit[] {
  const isComparison = (node: Syntax): boolean => (node.field("operator")?.type ?? "") in MIRRORED;
  return nodesIn(definitions, "binary_expression")
    .filter((node) => isComparison(node) && !node.all("binary_expression").some(isComparison))
    .flatMap((node) =>
      sidesOf(node).map(({ left, operator, right }) =>
        replace(node, `${right.text} ${MIRRORED[operator.type]} ${left.text}`),
      ),
    );
}

function asWhile(loop: Syntax): Edit[] {
  const [first, condition, update, body] = ["initializer", "condition", "update", "body"].map((role) =>
    loop.field(role),
  );
  if (!body || loop.closest("for_statement")) return [];
  const start = first?.text.replace(/;$/, "") ?? "";
  return [
    replace(
      loop,
      `{ ${start}; while (${condition?.text ?? "true"}) { ${body.text}\n${update?.text ?? ""}; } }`,
    ),
  ];
}

function invert(branch: Syntax): Edit[] {
  const [condition, then] = [branch.field("condition"), branch.field("consequence")];
  if (!condition || !then || branch.closest("if_statement")) return [];
  const otherwise = branch.field("alternative")?.parts.at(-1)?.text ?? "";
  return [replace(branch, `if (!${condition.text}) { ${otherwise}\n} else { ${then.text}\n}`)];
}

function nameSymbols({ sources, definitions }: Solution): Edit[] {
  const nameOf = (literal: string): string => `SYMBOL_${Buffer.from(literal.slice(1, -1)).toString("hex")}`;
  return sources.flatMap((source) => {
    const own = definitions.filter((each) => each.source === source && source.name.endsWith(".cpp"));
    const literals = nodesIn(own, "char_literal");
    const macros = [...new Set(literals.map(({ text }) => `\n#define ${nameOf(text)} ${text}\n`))].join("");
    return [
      ...source.includes.slice(0, 1).map(({ node }) => before(node, macros)),
      ...literals.map((literal) => replace(literal, nameOf(literal.text))),
    ];
  });
}
