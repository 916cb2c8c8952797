import { spell } from "#grader/source/declarator";
import type { CppFunction } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { type Mend, replace } from "../mend.ts";

/** A definition that has the name and parameters of one declaration, which nothing else defines. */
export const memberDefinition: Mend = {
  says: "Made a definition's Class:: or const agree with its declaration.",
  splices(source, { sources }) {
    const all = sources.flatMap(({ functions }) => functions);
    return source.functions.flatMap((definition) => {
      if (!definition.body || definition.node.closest("class_specifier", "struct_specifier")) return [];
      const [declaration, ...others] = all.filter(
        (each) => each !== definition && keyOf(each) === keyOf(definition),
      );
      if (!declaration || declaration.body || others.length > 0) return [];
      return [...agreeing(definition, declaration), ...agreeingParameters(definition, declaration)];
    });
  },
};

function keyOf({ name, parameters }: CppFunction): string {
  return [name, ...parameters.map(({ type }) => spell({ ...type, isConst: false }))].join();
}

function agreeingParameters({ parameters }: CppFunction, declaration: CppFunction): Splice[] {
  return parameters.flatMap(({ node, type }, index) => {
    if (type.indirection === "" || type.isConst === declaration.parameters[index]?.type.isConst) return [];
    return {
      start: node.start,
      end: node.end,
      text: type.isConst ? node.text.replace(/\bconst\b\s*/, "") : `const ${node.text}`,
    };
  });
}

function agreeing({ node, owner, isConst }: CppFunction, declaration: CppFunction): Splice[] {
  const [signature] = node.all("function_declarator");
  const [name, parameters] = [signature?.field("declarator"), signature?.field("parameters")];
  if (!name || !parameters) return [];
  if (!owner && declaration.owner) return [insertAt(name.start, `${declaration.owner}::`)];
  const bare = name.field("name");
  if (bare && declaration.node.closest("friend_declaration")) return [replace(name, bare.text)];
  if (owner !== declaration.owner || isConst === declaration.isConst) return [];
  const qualifier = signature?.children.find(({ text }) => text === "const");
  return [
    qualifier ? { start: parameters.end, end: qualifier.end, text: "" } : insertAt(parameters.end, " const"),
  ];
}
