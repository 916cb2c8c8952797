import { declared, type Type } from "./declarator.ts";
import type { Source } from "./source.ts";

const MAX_DEPTH = 8;
const aliasesOfSource = new WeakMap<Source, [string, Type][]>();

/** A type with the student's typedefs and `using` aliases spelt out. */
export function resolved(type: Type, sources: Source[]): Type {
  const aliases = new Map(sources.flatMap(aliasesIn));
  let result = type;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const meant = aliases.get(result.base.split("::").at(-1) ?? "");
    // `typedef struct Cell Cell` and `using string = std::string` name themselves.
    if (!meant?.base || meant.base === result.base) break;
    result = {
      base: meant.base,
      isConst: result.isConst || meant.isConst,
      indirection: meant.indirection + result.indirection,
      bounds: [...result.bounds, ...meant.bounds],
    };
  }
  return result;
}

function aliasesIn(source: Source): [string, Type][] {
  const aliases =
    aliasesOfSource.get(source) ??
    source.root.all("type_definition", "alias_declaration").map((node): [string, Type] => {
      const { name, type } = declared(node.type === "type_definition" ? node : (node.field("type") ?? node));
      return [node.field("name")?.text ?? name, type];
    });
  aliasesOfSource.set(source, aliases);
  return aliases;
}
