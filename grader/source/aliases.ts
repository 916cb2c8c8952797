import { declared, type Type } from "./declarator.ts";
import { parse } from "./parse.ts";
import type { Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";

const MAX_DEPTH = 8;
const aliasesOfSource = new WeakMap<Source, [string, Type][]>();

/** A type with the student's typedefs, `using` aliases and macros spelt out. */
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
    [
      ...source.root.all("type_definition", "alias_declaration"),
      ...source.root.all("preproc_def").flatMap(asAlias),
    ].map((node): [string, Type] => {
      const { name, type } = declared(node.type === "type_definition" ? node : (node.field("type") ?? node));
      return [node.field("name")?.text ?? name, type];
    });
  aliasesOfSource.set(source, aliases);
  return aliases;
}

/** A macro whose text is a type, as the `using` alias that would say the same. */
function asAlias(macro: Syntax): Syntax[] {
  const root = parse(`using ${macro.field("name")?.text} = ${macro.field("value")?.text ?? ""}\n;`);
  return root.isWellFormed ? root.all("alias_declaration") : [];
}
