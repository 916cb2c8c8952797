import { fileKey } from "./directives.ts";
import { parse } from "./parse.ts";
import type { Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";

export interface ExpandedNode {
  /** From a macro's body, it has a tree of its own: its offsets and its own line are not the file's. */
  node: Syntax;
  line: number;
  /** The macro, as written on that line, that the node comes from. */
  macro?: string;
}

const changesOfSource = new WeakMap<Source, Map<string, Syntax[]>>();
const bodies = new WeakMap<Syntax, Syntax | undefined>();

/** The descendants of a node, and what the student's macros that it uses hold, each at the line of use. */
export function withMacros(
  node: Syntax,
  sources: Source[],
  isClosed?: (node: Syntax) => boolean,
): ExpandedNode[] {
  return node.descendants(isClosed).flatMap((use) => {
    const found: ExpandedNode[] = [{ node: use, line: use.line }];
    const expanded = new Set<Syntax>();
    for (const each of found) {
      const definition = definitionOf(each.node, use, sources);
      if (!definition || expanded.has(definition)) continue;
      expanded.add(definition);
      for (const inner of bodyOf(definition)?.descendants(isClosed) ?? [])
        found.push({ node: inner, line: use.line, macro: use.text });
    }
    return found;
  });
}

/** The #define that is in force for a name where `use` stands. */
function definitionOf(name: Syntax, use: Syntax, sources: Source[]): Syntax | undefined {
  if (!name.type.endsWith("identifier") || name.parent?.type.startsWith("preproc_")) return undefined;
  const changesIn = (source: Source): Syntax[] => changesOf(source).get(name.text) ?? [];
  if (!sources.some((source) => changesIn(source).length > 0)) return undefined;
  const root = use.closest("translation_unit");
  const home = sources.find((source) => source.root === root);
  const isIncluded = (source: Source): boolean =>
    sources.some(({ includes }) => includes.some(({ path }) => fileKey(path) === fileKey(source.name)));
  const last = [
    ...sources.filter((source) => source !== home && isIncluded(source)).flatMap(changesIn),
    ...(home ? changesIn(home) : []).filter((change) => change.start < use.start),
  ].at(-1);
  const isCalled = /^\s*\(/.test(name.parent?.text.slice(name.end - name.parent.start) ?? "");
  return last?.type === "preproc_def" || (last?.type === "preproc_function_def" && isCalled)
    ? last
    : undefined;
}

/** Each macro's #define and #undef lines. */
function changesOf(source: Source): Map<string, Syntax[]> {
  let changes = changesOfSource.get(source);
  if (changes) return changes;
  changes = new Map();
  for (const node of source.root.all("preproc_def", "preproc_function_def", "preproc_call")) {
    const undefines = node.field("directive")?.text.endsWith("undef") ? node.field("argument") : undefined;
    const name = (node.field("name") ?? undefines)?.text.split(/\W/)[0];
    if (name) changes.set(name, [...(changes.get(name) ?? []), node]);
  }
  changesOfSource.set(source, changes);
  return changes;
}

function bodyOf(definition: Syntax): Syntax | undefined {
  if (!bodies.has(definition)) {
    const root = parse(`void f() {${definition.field("value")?.text ?? ""}\n;}`);
    bodies.set(definition, root.children[0]?.field("body") ?? root);
  }
  return bodies.get(definition);
}
