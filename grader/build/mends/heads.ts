import { spell } from "#grader/source/declarator";
import type { CppFunction } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import { errorLines, type Mend, replace, unknownNames, type Way } from "./mend.ts";
import { isAlike } from "./names.ts";
import { lineEnd } from "./tokens.ts";
import { retype, type Typo } from "./typos.ts";

/** Pairs each definition that no declaration matches with the one undefined declaration that it is near to. */
const agreement: Way = (source, { sources }) => {
  // A template's members are defined as `Stack<T>::push`.
  const all = sources
    .flatMap(({ functions }) => functions)
    .map((each) => ({ ...each, owner: each.owner?.replace(/<.*/, "") }));
  const unmatched = all.filter(
    (each) => !all.some((other) => !other.body !== !each.body && headKey(other) === headKey(each)),
  );
  const declarations = unmatched.filter(({ body }) => !body);
  const definitions = unmatched.filter(
    ({ body, node }) => body && !node.closest("class_specifier", "struct_specifier"),
  );
  return definitions.flatMap((definition) => {
    const near = declarations.filter((each) => isNear(each, definition));
    const [declaration] = near;
    if (!declaration || near.some((each) => headKey(each) !== headKey(declaration))) return [];
    if (definitions.some((other) => other !== definition && isNear(declaration, other))) return [];
    return near
      .flatMap((each) => [...nameChanges(each, definition), ...typeChanges(each, definition)])
      .flatMap(([head, splice]) => (head.place.file === source.name ? splice : []));
  });
};

/** A splice in one of a function's two heads. */
type Change = [head: CppFunction, splice: Splice];

function headKey({ owner, name, isConst, returns, parameters }: CppFunction): string {
  const types = parameters.map(({ type }) =>
    spell({ ...type, isConst: type.isConst && type.indirection !== "" }),
  );
  return JSON.stringify([owner, name, isConst, spell(returns), types]);
}

/** Another type or number of parameters is another function. */
function isNear(declaration: CppFunction, definition: CppFunction): boolean {
  const [declared, defined] = [declaration, definition].map(({ parameters }) =>
    parameters
      .map(({ type }) => type.base + type.indirection.replace("&", "") + "*".repeat(type.bounds.length))
      .join(),
  );
  const { name, owner } = definition;
  const isOwner =
    !owner || owner === declaration.owner || declaration.node.parent?.type === "friend_declaration";
  return isOwner && declared === defined && (name === declaration.name || isAlike(name, declaration.name));
}

function nameChanges(declaration: CppFunction, definition: CppFunction): Change[] {
  const { name, owner } = declaration;
  const written = signatureOf(definition)?.field("declarator");
  if (!written || (name === definition.name && owner === definition.owner)) return [];
  const scope =
    owner === definition.owner ? written.text.slice(0, -definition.name.length) : owner && `${owner}::`;
  return [[definition, replace(written, `${scope ?? ""}${name}`)]];
}

/** The body was written for the definition's result, and a dropped `&` may be on either side. For `const`, the declaration decides. */
function typeChanges(declaration: CppFunction, definition: CppFunction): Change[] {
  const changes: Change[] = [];
  const givesValue = definition.body?.all("return_statement").some(({ parts }) => parts.length > 0);
  const [from, to] =
    givesValue && definition.returns.base ? [definition, declaration] : [declaration, definition];
  const [right, wrong] = [resultOf(from), resultOf(to)];
  if (
    spell(from.returns) !== spell(to.returns) &&
    from.returns.base &&
    (givesValue || from.returns.base === "void")
  )
    changes.push([to, replace(wrong, right.text)]);
  for (const [index, defined] of definition.parameters.entries()) {
    const declared = declaration.parameters[index] ?? defined;
    const [has, wants] = [defined.type, declared.type];
    const [head, { node, nameNode }] = has.indirection.endsWith("&")
      ? [declaration, declared]
      : [definition, defined];
    if (has.indirection.endsWith("&") !== wants.indirection.endsWith("&"))
      changes.push([head, insertAt(nameNode?.start ?? node.field("type")?.end ?? node.end, "&")]);
    if (has.isConst === wants.isConst || has.indirection + wants.indirection === "") continue;
    changes.push([definition, constIn(defined.node, defined.node.start, "const ")]);
  }
  const signature = signatureOf(definition);
  if (signature && definition.isConst !== declaration.isConst)
    changes.push([definition, constIn(signature, signature.end, " const")]);
  return changes;
}

/** Takes the node's `const` out, or else puts one in. */
function constIn({ children }: Syntax, offset: number, text: string): Splice {
  const word = children.find((child) => child.text === "const");
  return word ? replace(word, "") : insertAt(offset, text);
}

function signatureOf({ node }: CppFunction): Syntax | undefined {
  return node.all("function_declarator")[0];
}

/** The return type as it is written, up to the function's name. */
function resultOf(each: CppFunction): Splice {
  const { node } = each;
  const end = signatureOf(each)?.start ?? node.start;
  const start =
    node.children.find(({ role, type }) => role === "type" || type === "type_qualifier")?.start ?? end;
  return { start, end, text: node.text.slice(start - node.start, end - node.start) };
}

/** What one head has that belongs only in the other, or in neither. */
const WORDS: [error: RegExp, typo: Typo][] = [
  [/^extra qualification/, [/(?<!:: )((?!std )\w+ ::)(?= (?:~ )?\w+ \(| operator)/, ""]],
  [/^return type specification for (con|de)structor/, [/(void)(?= (?:\w+ :: )?(?:~ )?\w+ \()/, ""]],
  [
    /outside (of )?(a )?class|to have static linkage|'static' may not be used when|only be specified inside a class/,
    [/(static|virtual|explicit|friend|override)/, ""],
  ],
  [/^default argument given for parameter/, [/(= [^,(){};]*)(?= [,)])/, ""]],
  [
    /operator<<.*must (have|take) exactly one argument/,
    [/(?<=[;:{}]\s)(?<!:: )((?:std :: )?\w+)(?= (?:& )?operator << )/, (type) => `friend ${type}`],
  ],
];

const words: Way = (source, broken) =>
  WORDS.flatMap(([error, typo]) => retype(source, [typo], errorLines(source, broken, error)));

const lateFunction: Way = (source, broken) => {
  const unknown = unknownNames(source, broken);
  // C takes a function that it has not seen to return an int.
  for (const [, name = ""] of broken.log.matchAll(/previous implicit declaration of '(\w+)'/g))
    unknown.add(name);
  return source.functions.flatMap(({ name, owner, node, body }) => {
    if (!body || owner || !unknown.has(name)) return [];
    const caller = source.functions.find((each) =>
      each.body?.all("identifier").some(({ text }) => text === name),
    );
    if (!caller || caller.node.start >= node.start) return [];
    const before = caller.node.parent?.parts.findLast(({ end }) => end <= caller.node.start);
    const head = source.root.text.slice(node.start, body.start).trim();
    // With a comment, so that the mend costs the student no point for documentation.
    const text = `\n/* Declared here by the grader, so that the code below can call it. */\n${head};\n`;
    return before ? insertAt(lineEnd(source, before.end - 1), text) : [];
  });
};

/** While some declaration lacks its definition, the new name may be a misspelling of that one. */
const undeclaredMember: Way = (source, { sources, log }) => {
  if (!/no declaration matches/.test(log)) return [];
  return source.classes.flatMap(({ name: owner, node }) => {
    const members = sources.flatMap(({ functions }) => functions).filter((each) => each.owner === owner);
    const inside = members.filter((each) => each.isPublic !== undefined);
    const outside = members.filter((each) => each.isPublic === undefined);
    const isDefined = inside.every(
      ({ name, body }) =>
        body || name === owner || name.startsWith("~") || outside.some((each) => each.name === name),
    );
    const heads = outside
      .filter(({ name }) => !inside.some((each) => each.name === name))
      .map(({ node: head }) =>
        head.text
          .slice(0, (head.all("function_declarator")[0]?.end ?? 0) - head.start)
          .replace(`${owner}::`, ""),
      );
    if (!isDefined || heads.length === 0) return [];
    // With comments, so that the mend costs the student no point for documentation.
    const lines = heads.map(
      (head) => `  // Declared here by the grader, to match its definition.\n  ${head};\n`,
    );
    return insertAt(node.end - 1, `public:\n${lines.join("")}`);
  });
};

export const heads: Mend = {
  says: "Made a function's definition and its declaration agree.",
  ways: [words, agreement],
};

export const missingDeclarations: Mend = {
  says: "Declared a function that was only defined, or is called above its definition.",
  ways: [undeclaredMember, lateFunction],
};
